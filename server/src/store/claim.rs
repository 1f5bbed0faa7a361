//! The lock that keeps a second server out of a data folder.

use std::{
    fs::{self, File, TryLockError},
    path::Path,
};

use super::StoreError;

const FILE_NAME: &str = "torres.lock";

/// Holds the folder until it is dropped.
#[derive(Debug)]
pub(super) struct Claim(File);

impl Claim {
    /// Makes the folder if there is none.
    pub(super) fn of(folder: &Path) -> Result<Self, StoreError> {
        let unwritable = |cause| StoreError::Unwritable { folder: folder.into(), cause };
        fs::create_dir_all(folder).map_err(unwritable)?;
        let file = File::create(folder.join(FILE_NAME)).map_err(unwritable)?;
        match file.try_lock() {
            Ok(()) => Ok(Self(file)),
            Err(TryLockError::WouldBlock) => Err(StoreError::InUse(folder.into())),
            Err(TryLockError::Error(cause)) => Err(unwritable(cause)),
        }
    }

    pub(super) fn is_held(folder: &Path) -> bool {
        folder.join(FILE_NAME).exists() && matches!(Self::of(folder), Err(StoreError::InUse(_)))
    }
}

impl Drop for Claim {
    /// Closing is not enough: a child process that is just starting has a copy of the file.
    fn drop(&mut self) {
        self.0.unlock().ok();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_claim_ends_even_if_its_file_has_a_copy() {
        let folder = tempfile::tempdir().unwrap();
        let claim = Claim::of(folder.path()).unwrap();
        let _inherited = claim.0.try_clone().unwrap();
        assert!(matches!(Claim::of(folder.path()), Err(StoreError::InUse(_))));
        drop(claim);
        Claim::of(folder.path()).unwrap();
    }
}
