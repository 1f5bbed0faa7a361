//! The gRPC protocol between a Torres server and its boards.
