//! Rust's sorts, on the workloads of sorting.c. The protocol is that of harness.h.

use std::fs::File;
use std::io::{Read, Seek};
use std::os::fd::AsFd;
use std::time::Instant;

#[derive(Clone, Copy)]
#[repr(C)]
struct Record {
    key: u64,
    place: u64,
    load: [u64; 2],
}

/// Sorts each `n` items, and returns the nanoseconds for each item and the checksum.
fn time<T>(mut items: Vec<T>, n: usize, sort: fn(&mut [T]), digest: fn(&T) -> u64) -> (f64, u64) {
    let started = Instant::now();
    items.chunks_mut(n).for_each(sort);
    let each = started.elapsed().as_nanos() as f64 / items.len() as f64;
    let add = |sum: u64, item| sum.wrapping_mul(31).wrapping_add(digest(item));
    (each, items.iter().fold(0, add))
}

fn run(workload: &str, keys: &[u64], n: usize) -> (f64, u64) {
    let record = |(key, place): (&u64, u64)| Record { key: key >> 44, place, load: [0; 2] };
    let records = || keys.iter().zip(0..).map(record).collect::<Vec<_>>();
    match workload {
        "sort/records" => time(records(), n, |s| s.sort_unstable_by_key(|r| r.key), |r| r.key),
        "stable/records" | "stable/scratch" => {
            time(records(), n, |s| s.sort_by_key(|r| r.key), |r| r.place)
        }
        "sort/strings" => {
            let text: String = keys.iter().map(|key| format!("{key:016x} ")).collect();
            let words: Vec<&str> = text.split_terminator(' ').collect();
            time(words, n, |s| s.sort_unstable(), |word| word.as_bytes()[15].into())
        }
        _ => time(keys.to_vec(), n, |s| s.sort_unstable(), |key| *key),
    }
}

fn main() {
    let args: Vec<String> = std::env::args().collect();
    if args.len() == 2 && args[1] == "--version" {
        return println!("{}", env!("RUST_VERSION"));
    }
    assert!(args.len() > 3, "usage: {} N OPS WORKLOAD... <input", args[0]);
    let mut bytes = Vec::new();
    // Every worker is given the same open file, which the one before has read to its end.
    let mut input = File::from(std::io::stdin().as_fd().try_clone_to_owned().expect("the input"));
    input.rewind().and_then(|_| input.read_to_end(&mut bytes)).expect("the input");
    let key = |word: &[u8]| u64::from_le_bytes(word.try_into().unwrap());
    let keys: Vec<u64> = bytes.chunks_exact(8).map(key).collect();
    for workload in &args[3..] {
        let (value, checksum) = run(workload, &keys, args[1].parse().expect("N"));
        println!("{workload} {value} {checksum}");
    }
}
