# The launcher runs this once, to learn which classes belong in the class-data archive.
steps:
  readings:
    read:
      uri: warm-up.jsonl
      fields: {ts: {type: long, unit: ms}, at: timestamp, device: string, temp: double, valve: boolean, status: string}
      time: ts
      lateness: 0s
  table:
    read:
      uri: warm-up.csv
      fields: {at: {type: timestamp, pattern: dd/MM/yyyy HH:mm}, device: string, temp: double, count: long}
      time: at
  hourly:
    window: {size: 1h, compute: {low: min(temp), total: sum(count), middle: median(temp)}}
  as_csv:
    write: {uri: "${OUT}/hourly.csv"}
  hot:
    from: readings
    filter: status <> 'ok' AND temp > 60 OR regexp_matches(device, 'a') OR temp IS NULL
  marked:
    set: {fahrenheit: "round(temp * 1.8 + 32, 1)", level: CASE WHEN temp >= 70 THEN 'high' ELSE 'low' END}
  flips:
    changes: {by: [device], watch: [valve]}
  flipped:
    select: {ts: ts, at: at, device: device, valve: valve, level: level, third: temp / 3}
  as_lines:
    write: {uri: "${OUT}/flips.jsonl", if_exists: replace}
  tumbling:
    from: readings
    window: {by: [device], size: 10s, compute: {n: count(*), mean: avg(temp), peak: max(temp)}}
  sliding:
    from: readings
    window: {by: [device], size: 10s, every: 5s, compute: {n: count(*), mean: avg(temp), peak: max(temp)}}
  both:
    from: [tumbling, sliding]
    write: "-"
