package fogline.bench.data;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Gives plain events a {@link Twist}. */
final class Twister {
    private static final List<String> WORDS = List.of(
            "Ventil",
            "geöffnet",
            "température",
            "élevée",
            "насос",
            "остановлен",
            "温度",
            "正常",
            "🔥",
            "\\\"ok\\\"",
            "\\n");

    private final Twist twist;
    private final Random random;

    Twister(Twist twist, long seed) {
        this.twist = twist;
        random = new Random(seed);
    }

    /** Takes and gives a JSON object, with no line break. No plain value holds a comma. */
    String apply(String plain) {
        List<String> members =
                new ArrayList<>(List.of(plain.substring(1, plain.length() - 1).split(",", -1)));
        switch (twist) {
            case PLAIN -> {}
            case WIDE -> Twist.REGISTERS.forEach(name -> members.add(members.size() - 3, member(name, register())));
            case NESTED -> nest(members);
            case SHUFFLED -> Collections.shuffle(members, random);
            case TEXT -> {
                set(
                        members,
                        Field.DEVICE,
                        "\"Außenstelle Süd/冷却塔/датчик/"
                                + value(members, Field.DEVICE).substring(1));
                members.add(member(Twist.NOTE, note()));
            }
            case ISO ->
                set(members, Field.TS, '"' + Instant.ofEpochMilli(time(members)).toString() + '"');
            case DISORDER -> set(members, Field.TS, time(members) - random.nextInt(Twist.DISORDER_MILLIS));
            case HOT_KEY -> {
                if (random.nextInt(10) > 0) {
                    set(members, Field.DEVICE, "\"dev-00000\"");
                }
            }
            case REJECTS -> {
                if (random.nextInt(10) == 0) {
                    set(members, Field.TEMP, "\"broken\"");
                }
            }
        }
        return "{" + String.join(",", members) + "}";
    }

    private void nest(List<String> members) {
        List<String> measurements = members.subList(Field.TEMP.ordinal(), Field.PRESSURE.ordinal() + 1);
        String sensors = member(Twist.SENSORS, "{" + String.join(",", measurements) + "}");
        measurements.clear();
        List<String> gateways = new ArrayList<>();
        for (int left = 1 + random.nextInt(3); left > 0; left--) {
            gateways.add("{\"id\":\"gw-" + random.nextInt(100) + "\",\"rssi\":-" + (40 + random.nextInt(80))
                    + ",\"place\":{\"lat\":48." + random.nextInt(99_999) + ",\"lon\":11." + random.nextInt(99_999)
                    + "}}");
        }
        Collections.addAll(measurements, member(Twist.GATEWAYS, "[" + String.join(",", gateways) + "]"), sensors);
    }

    private String register() {
        return random.nextInt(1_000) + (random.nextBoolean() ? "" : "." + random.nextInt(100));
    }

    private String note() {
        StringBuilder note = new StringBuilder("\"");
        for (int left = 10 + random.nextInt(40); left > 0; left--) {
            note.append(WORDS.get(random.nextInt(WORDS.size()))).append(' ');
        }
        return note.append('"').toString();
    }

    private static long time(List<String> members) {
        return Long.parseLong(value(members, Field.TS));
    }

    private static String value(List<String> members, Field field) {
        return members.get(field.ordinal()).substring(member(field.label(), "").length());
    }

    private static void set(List<String> members, Field field, Object value) {
        members.set(field.ordinal(), member(field.label(), value));
    }

    private static String member(String name, Object value) {
        return '"' + name + "\":" + value;
    }
}
