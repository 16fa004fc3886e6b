//! No link panics, and whatever opens can be shared again.
#![no_main]

use base64ct::{Base64UrlUnpadded, Encoding};
use tiltlab::link::Link;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // With a true checksum too, or hardly any input would get past it.
    let checksum = crc::Crc::<u16>::new(&crc::CRC_16_IBM_3740).checksum(bytes).to_le_bytes();
    let sealed = format!("v1.{}", Base64UrlUnpadded::encode_string(&[&checksum, bytes].concat()));
    for link in [Link::decode(&sealed), Link::decode(&String::from_utf8_lossy(bytes))].into_iter().flatten() {
        assert_eq!(link.board.to_string().parse(), Ok(link.board.clone()));
        assert_eq!(Link::decode(&link.encode()), Ok(link));
    }
});
