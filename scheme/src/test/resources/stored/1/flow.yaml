# The checkpoint beside this file is that of a run which was stopped part of the way. Never make it anew.
name: stored
steps:
  in:
    read: {uri: "simulate:", count: 3000, rate: 1000, devices: 4, time: ts, lateness: 0s}
  kept:
    scheme: {file: kept.saa, by: [device]}
  few:
    select: [device, seen]
  out:
    write: out.jsonl
