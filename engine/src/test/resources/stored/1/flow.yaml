# The checkpoint beside this file is that of a run which was stopped part of the way. Never make it anew.
name: stored
steps:
  in:
    read: {uri: "simulate:", count: 3000, rate: 1000, devices: 4, time: ts, lateness: 0s}
  moves:
    changes: {by: [device], watch: [temp], deadband: 2}
  hot:
    alarm: {by: [device], raise: temp > 50}
  sessions:
    window:
      by: [device]
      gap: 1h
      compute: {n: count(*), mean: avg(temp), middle: median(temp), kinds: count(DISTINCT status), final: last(temp)}
  figures:
    drop: [window_start, window_end]
  out:
    write: out.jsonl
