package fogline.bench.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Makes sensor events, about 20,000 to a second of event time, which never goes back. Each comes from a device picked
 * at random, whose temperature wanders between 20 and 100 degrees and whose valve flips at one reading in 50.
 */
public final class Generator {
    private static final long FIRST_MILLISECOND = 1_700_000_000_000L;
    private static final int EVENTS_PER_MILLISECOND = 20;
    private static final int SITES = 50;
    private static final int COLDEST = 2_000;
    private static final int HOTTEST = 10_000;
    private static final List<String> FIRMWARE = List.of("v1.4.2", "v1.4.3", "v1.5.0", "v2.0.1");
    private static final int WRITE_SIZE = 1 << 16;

    private final SplittableRandom random;
    private final Format format;
    private final Device[] devices;
    private final StringBuilder lines = new StringBuilder();
    private final @Nullable Twister twister;
    private long time = FIRST_MILLISECOND;

    private Generator(Dataset dataset) {
        random = new SplittableRandom(dataset.seed());
        format = dataset.format();
        twister = dataset.twist() == Twist.PLAIN ? null : new Twister(dataset.twist(), dataset.seed());
        devices = new Device[dataset.devices()];
        Arrays.setAll(devices, Device::new);
    }

    /** Writes the file and syncs it, so that the disk is at rest before anything is timed. */
    public static void write(Dataset dataset, Path file) throws IOException {
        try (FileOutputStream out = new FileOutputStream(file.toFile())) {
            new Generator(dataset).write(dataset.events(), out);
            out.getFD().sync();
        }
    }

    /** Writes the table of {@code lookup}: a limit for each device. */
    public static void writeLimits(Dataset dataset, Path file) throws IOException {
        Stream<String> rows = IntStream.range(0, dataset.devices())
                .mapToObj(number -> name(number) + "," + (90 + number % 10) + ".5");
        Files.write(file, Stream.concat(Stream.of("device,most"), rows).toList());
    }

    private static String name(int device) {
        return "dev-" + padded(device, 5);
    }

    private void write(long events, OutputStream out) throws IOException {
        lines.append(format.header());
        for (long event = 0; event < events; event++) {
            appendEvent(devices[below(devices.length)]);
            if (below(EVENTS_PER_MILLISECOND) == 0) {
                time++;
            }
            if (lines.length() >= WRITE_SIZE) {
                flush(out);
            }
        }
        flush(out);
    }

    private void appendEvent(Device device) {
        device.drift();
        int humidityTenths = 200 + below(701);
        int health = below(100);
        append(Field.TS, Long.toString(time));
        append(Field.DEVICE, device.name);
        append(Field.SITE, device.site);
        append(Field.TEMP, device.hundredths / 100 + "." + padded(device.hundredths % 100, 2));
        append(Field.HUMIDITY, humidityTenths / 10 + "." + humidityTenths % 10);
        append(Field.PRESSURE, Integer.toString(950 + below(101)));
        append(Field.VALVE, Boolean.toString(device.valve));
        append(Field.STATUS, health < 90 ? "ok" : health < 98 ? "warn" : "fault");
        append(Field.FIRMWARE, device.firmware);
    }

    private void append(Field field, String value) {
        format.append(field, value, lines);
    }

    private void flush(OutputStream out) throws IOException {
        String text = twister == null
                ? lines.toString()
                : lines.toString()
                        .lines()
                        .map(line -> twister.apply(line) + "\n")
                        .collect(Collectors.joining());
        out.write(text.getBytes(UTF_8));
        lines.setLength(0);
    }

    /** Scales by hand, since the way that {@code nextInt(bound)} does so may differ between JDKs. */
    private int below(int bound) {
        return (int) (((random.nextLong() >>> 32) * bound) >>> 32);
    }

    private static String padded(int number, int width) {
        String digits = Integer.toString(number);
        return "0".repeat(Math.max(0, width - digits.length())) + digits;
    }

    private final class Device {
        final String name;
        final String site = "site-" + padded(below(SITES), 2);
        final String firmware = FIRMWARE.get(below(FIRMWARE.size()));
        int hundredths = COLDEST + below(HOTTEST - COLDEST + 1);
        boolean valve = below(2) == 0;

        Device(int number) {
            name = name(number);
        }

        void drift() {
            hundredths = Math.max(COLDEST, Math.min(HOTTEST, hundredths + below(101) - 50));
            valve ^= below(100) < 2;
        }
    }
}
