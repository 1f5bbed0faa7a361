//! Stores the types of the rules as chess writes them, for `#[serde(with = "…")]`.

/// A piece as its FEN letter.
pub mod piece {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};
    use torres_common::Piece;

    /// Writes the letter.
    pub fn serialize<S: Serializer>(piece: &Piece, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_char(piece.to_char())
    }

    /// Reads the letter.
    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Piece, D::Error> {
        let letter = char::deserialize(deserializer)?;
        Piece::from_char(letter).ok_or_else(|| Error::custom(format!("{letter:?} is not a piece")))
    }
}

/// A square as its name, or nothing.
pub(crate) mod optional_square {
    use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};
    use torres_common::Square;

    pub(crate) fn serialize<S: Serializer>(
        square: &Option<Square>,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        square.map(|square| square.to_string()).serialize(serializer)
    }

    pub(crate) fn deserialize<'de, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<Option<Square>, D::Error> {
        let name = Option::<String>::deserialize(deserializer)?;
        name.map(|name| name.parse().map_err(Error::custom)).transpose()
    }
}

/// A map whose keys are the names of squares.
pub(crate) mod by_square {
    use std::collections::BTreeMap;

    use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};
    use torres_common::Square;

    pub(crate) fn serialize<S: Serializer, T: Serialize>(
        map: &BTreeMap<Square, T>,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        serializer.collect_map(map.iter().map(|(square, value)| (square.to_string(), value)))
    }

    pub(crate) fn deserialize<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
        deserializer: D,
    ) -> Result<BTreeMap<Square, T>, D::Error> {
        BTreeMap::<String, T>::deserialize(deserializer)?
            .into_iter()
            .map(|(name, value)| Ok((name.parse().map_err(Error::custom)?, value)))
            .collect()
    }
}
