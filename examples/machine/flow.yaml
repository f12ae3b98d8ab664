# A drilling machine has four actuators, each with a command and a sensor that confirms it.
# A worn actuator follows its command more and more slowly, well before it fails.
name: machine
steps:
  sensors:
    read:
      uri: ${INPUT:-sensors.csv}
      fields:
        ts: timestamp
        machine: string
        clamp_command: boolean
        clamp_closed: boolean
        drill_command: boolean
        drill_down: boolean
        coolant_command: boolean
        coolant_flow: boolean
        eject_command: boolean
        eject_out: boolean
      time: ts
      lateness: 0s
  edges:
    changes:
      by: [machine]
      watch: [clamp_command, clamp_closed, drill_command, drill_down,
              coolant_command, coolant_flow, eject_command, eject_out]
  delays:
    correlate:
      by: [machine]
      pairs:
        clamp: [clamp_command, clamp_closed]
        drill: [drill_command, drill_down]
        coolant: [coolant_command, coolant_flow]
        eject: [eject_command, eject_out]
  trend:
    window:
      by: [machine, pair]
      size: 3h
      every: 1h
      compute:
        moves: count(*)
        mean_ms: round(avg(delay_ms))
        drift_ms_per_hour: round(regr_slope(delay_ms, epoch(effect_time) / 3600), 1)
  drifting:
    alarm:
      by: [machine, pair]
      raise: drift_ms_per_hour > 20 AND moves >= 12
      clear: drift_ms_per_hour < 10
  alerts:
    write: ${OUTPUT:--}

tests:
  - name: the delay runs from the command to its confirmation
    given:
      sensors:
        - {ts: 2025-03-03T06:00:00Z, machine: m, clamp_command: false, clamp_closed: false}
        - {ts: 2025-03-03T06:00:01Z, machine: m, clamp_command: true, clamp_closed: false}
        - {ts: 2025-03-03T06:00:01.25Z, machine: m, clamp_command: true, clamp_closed: true}
    expect:
      delays: [{pair: clamp, edge: true, delay_ms: 250}]
      alerts: []
