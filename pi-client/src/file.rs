//! Small files, read and replaced whole.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytes;

/// Far above any real configuration or table.
const MOST_BYTES: u64 = 1 << 20;

/// Reads a text of at most 1 MiB, in UTF-8 unless a byte order mark says otherwise.
pub(crate) fn read_text(path: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    DecodeReaderBytes::new(File::open(path)?).take(MOST_BYTES + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MOST_BYTES {
        return Err(io::Error::other("it is larger than 1 MiB"));
    }
    String::from_utf8(bytes).map_err(|_| io::Error::other("it is not UTF-8 text: save it as UTF-8"))
}

/// Whether a new content must survive a power cut, or only the death of this process.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Outlast {
    Process,
    PowerCut,
}

/// Gives a file a new content, all at once. A link keeps its target, and a file its permissions.
pub(crate) fn replace(path: &Path, content: &[u8], outlast: Outlast) -> io::Result<()> {
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let old = fs::metadata(&path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return Err(io::Error::other("it is not a plain file"));
    }
    let draft_path = path.with_added_extension("new");
    let mut draft = File::create(&draft_path)?;
    old.map_or(Ok(()), |old| draft.set_permissions(old.permissions()))?;
    draft.write_all(content)?;
    if outlast == Outlast::PowerCut {
        draft.sync_all()?;
    }
    fs::rename(draft_path, path)
}

/// Gives a file a new content that survives a power cut, and that only its owner may read.
pub(crate) fn replace_secret(path: &Path, content: &[u8]) -> io::Result<()> {
    let draft_path = path.with_added_extension("new");
    // A draft that is already there could be a link, or be open to others.
    fs::remove_file(&draft_path).ok();
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let mut draft = options.write(true).create_new(true).open(&draft_path)?;
    draft.write_all(content)?;
    #[cfg(unix)]
    let folder = {
        use std::os::unix::fs::{MetadataExt, fchown};
        let folder = File::open(path.with_file_name("."))?;
        // Under sudo, the file is for the service that owns the folder. Nobody else may give it.
        let owner = folder.metadata()?;
        fchown(&draft, Some(owner.uid()), Some(owner.gid())).ok();
        folder
    };
    draft.sync_all()?;
    fs::rename(draft_path, path)?;
    #[cfg(unix)]
    folder.sync_all()?;
    Ok(())
}
