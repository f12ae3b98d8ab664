# Each device's temperature over every ten seconds.
name: tumble
steps:
  events:
    read:
      uri: ${INPUT}
      fields:
        ts: {type: "${TIME:-long}", unit: ms}
        device: string
        site: string
        temp: double
        humidity: double
        pressure: long
        valve: boolean
        status: string
        firmware: string
      time: ts
      lateness: ${LATENESS:-0s}
  stats:
    window:
      by: [device]
      size: 10s
      compute: {n: count(*), avg_temp: avg(temp), max_temp: max(temp)}
  out:
    write: {uri: "${OUTPUT}", format: jsonl, if_exists: replace}
