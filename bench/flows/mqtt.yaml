# Every message of a topic, read in full and written to a file.
name: mqtt
steps:
  events:
    read:
      uri: ${INPUT}
      version: ${VERSION:-auto}
      fields:
        ts: long
        device: string
        site: string
        temp: double
        humidity: double
        pressure: long
        valve: boolean
        status: string
        firmware: string
  out:
    write: {uri: "${OUTPUT}", format: jsonl, if_exists: replace}
