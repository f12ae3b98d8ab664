# A step that is written as a scheme. "./fogline scheme hysteresis.saa --to cpp" gives the same logic for a controller.
name: hysteresis
steps:
  readings:
    read:
      uri: ${INPUT:-readings.jsonl}
      fields: {device: string, temp: double}
  changes:
    scheme: {file: hysteresis.saa, by: [device]}
  alarms:
    write: ${OUTPUT:--}
tests:
  - name: an alarm holds between the two limits
    given:
      readings: [{device: a, temp: 75}, {device: a, temp: 81}, {device: b, temp: 75}, {device: a, temp: 75}, {device: a, temp: 69}]
    expect:
      changes: [{device: a, temp: 81, alarm: true}, {device: a, temp: 69, alarm: false}]
