//! Has serde send a vector of numbers as its bytes, not one number at a time.

use bytemuck::Pod;
use serde::{Deserialize, Deserializer, Serializer};
use std::rc::Rc;

pub fn serialize<T: Pod, S: Serializer>(values: &[T], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_bytes(bytemuck::cast_slice(values))
}

pub fn deserialize<'de, T: Pod, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<T>, D::Error> {
    <&[u8]>::deserialize(deserializer).map(bytemuck::pod_collect_to_vec)
}

pub fn deserialize_shared<'de, T: Pod, D: Deserializer<'de>>(deserializer: D) -> Result<Rc<Vec<T>>, D::Error> {
    deserialize(deserializer).map(Rc::new)
}
