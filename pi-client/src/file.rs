//! Files that are read and replaced whole.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytes;

/// Far above any real configuration or table.
const MOST_MIB: u64 = 1;

/// Reads a small text, in UTF-8 unless a byte order mark says otherwise.
pub(crate) fn read_text(path: &Path) -> io::Result<String> {
    String::from_utf8(read_decoded(path, MOST_MIB)?)
        .map_err(|_| io::Error::other("it is not UTF-8 text: save it as UTF-8"))
}

/// Reads a file of bounded size. If it has a byte order mark, it is turned into UTF-8.
pub(crate) fn read_decoded(path: &Path, most_mib: u64) -> io::Result<Vec<u8>> {
    let (mut bytes, most_bytes) = (Vec::new(), most_mib << 20);
    DecodeReaderBytes::new(File::open(path)?).take(most_bytes + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > most_bytes {
        return Err(io::Error::other(format!("it is larger than {most_mib} MiB")));
    }
    Ok(bytes)
}

/// Whether a new content must survive a power cut, or only the death of this process.
#[derive(Clone, Copy)]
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
    match outlast {
        Outlast::Process => fs::rename(draft_path, path),
        Outlast::PowerCut => rename_durably(&draft, &draft_path, &path),
    }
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
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        // Under sudo, the file is for the service that owns the folder. Nobody else may give it.
        let owner = path.with_file_name(".").metadata()?;
        fchown(&draft, Some(owner.uid()), Some(owner.gid())).ok();
    }
    rename_durably(&draft, &draft_path, path)
}

fn rename_durably(draft: &File, draft_path: &Path, path: &Path) -> io::Result<()> {
    draft.sync_all()?;
    fs::rename(draft_path, path)?;
    // The new name is an entry of the folder, which a power cut could take away again.
    if cfg!(unix) { File::open(path.with_file_name("."))?.sync_all() } else { Ok(()) }
}
