# Hot devices that report trouble, in Fahrenheit.
name: filter
steps:
  events:
    read:
      uri: ${INPUT}
      fields:
        ts: {type: "${TIME:-long}", unit: ms}
        device: string
        site: string
        temp: {type: double, from: "${TEMP:-temp}"}
        humidity: double
        pressure: long
        valve: boolean
        status: string
        firmware: string
      time: ts
      lateness: ${LATENESS:-0s}
  hot:
    filter: status <> 'ok' AND temp > 60
  shape:
    select: {ts: ts, device: device, site: site, temp_f: temp * 1.8 + 32}
  out:
    write: {uri: "${OUTPUT}", format: jsonl, if_exists: replace}
