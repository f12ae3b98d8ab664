# Which devices ran hot, and for how many readings in each minute?
name: overheating
steps:
  readings:
    read:
      uri: ${INPUT:-readings.jsonl}
      fields: {ts: timestamp, device: string, temp: double, status: string}
      time: ts
      lateness: 5s
  hot:
    filter: status <> 'ok' AND temp > 60
  per_minute:
    window:
      by: [device]
      size: 1m
      compute: {n: count(*), peak: max(temp)}
  alerts:
    write: ${OUTPUT:--}

tests:
  - name: only hot readings with a warning count
    given:
      readings:
        - {ts: 2025-03-03T06:00:01Z, device: a, temp: 70, status: warn}
        - {ts: 2025-03-03T06:00:02Z, device: a, temp: 90, status: ok}
        - {ts: 2025-03-03T06:00:03Z, device: a, temp: 65, status: warn}
    expect:
      alerts:
        - {window_start: 2025-03-03T06:00:00Z, device: a, n: 2, peak: 70}
