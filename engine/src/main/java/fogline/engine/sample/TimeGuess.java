package fogline.engine.sample;

import fogline.api.data.Type;
import fogline.engine.format.csv.Header;
import fogline.engine.value.BadValue;
import fogline.engine.value.Timestamps;
import java.text.ParsePosition;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Tells whether values are timestamps, and how they are written. */
final class TimeGuess {
    /** Stands for ISO 8601 among the patterns. */
    private static final String ISO = "";

    private static final List<String> DATES = List.of(
            "yyyy-M-d",
            "yyyy/M/d",
            "yyyy.M.d",
            "d/M/yyyy",
            "M/d/yyyy",
            "d.M.yyyy",
            "M.d.yyyy",
            "d-M-yyyy",
            "M-d-yyyy",
            "d MMM yyyy",
            "d-MMM-yyyy",
            "d/MMM/yyyy",
            "d MMMM yyyy",
            "MMM d, yyyy",
            "MMM d yyyy",
            "MMMM d, yyyy",
            "EEE, d MMM yyyy",
            "d/M/yy",
            "M/d/yy",
            "yy/M/d",
            "d-M-yy",
            "M-d-yy",
            "yy-M-d",
            "d.M.yy",
            "M.d.yy",
            "d-MMM-yy",
            "yyyyMMdd");
    private static final List<String> JOINS = List.of(" ", "'T'", ", ", ":", "_");
    private static final List<String> TIMES = List.of(
            "H:mm:ss",
            "H:mm",
            "H.mm.ss",
            "H:mm:ss.SSS",
            "H:mm:ss,SSS",
            "H:mm:ss.SSSSSS",
            "h:mm:ss a",
            "h:mm a",
            "HHmmss",
            "H:mm[:ss][.SSSSSSSSS][.SSSSSS][.SSS][.SS][.S]");
    private static final List<String> OFFSETS = List.of("", "XXX", "XX", " XXX", " XX", " 'GMT'", " 'UTC'");
    private static final List<String> UNITS = List.of("s", "ms", "us", "ns");

    private static final int PROBES = 12;
    private static final int LONGEST = 48;
    private static final double YEAR_2001 = 978_307_200;
    private static final double YEAR_2100 = 4_102_444_800.0;

    private TimeGuess() {}

    /** For values that are written as dates. An order of day and month that the values leave open is not chosen. */
    static Optional<Guess> of(String name, List<String> values) {
        List<String> probes = IntStream.range(0, Math.min(PROBES, values.size()))
                .mapToObj(probe -> values.get(probe * values.size() / Math.min(PROBES, values.size())))
                .toList();
        List<String> best = new ArrayList<>();
        List<String> fewest = values;
        boolean allIso = fitsMost(ISO, probes) && misfits(ISO, values).isEmpty();
        for (String pattern : allIso ? List.of(ISO) : patterns(name, probes)) {
            List<String> misfits = misfits(pattern, values);
            if (misfits.size() < fewest.size()) {
                best.clear();
                fewest = misfits;
            }
            if (misfits.size() == fewest.size()) {
                best.add(pattern);
            }
        }
        if (best.isEmpty() || !Guess.tolerates(fewest.size(), values.size())) {
            return Optional.empty();
        }
        String pattern = best.get(0);
        Guess guess = Guess.of(Type.TIMESTAMP, values.size() - fewest.size()).despite(fewest);
        if (pattern.equals(ISO)) {
            return Optional.of(guess);
        }
        return DateOrder.question(best, values)
                .or(() -> Optional.of(guess.withOption("pattern: " + Yaml.value(pattern))));
    }

    /** For values that no pattern reads, under a name that promises times. */
    static Optional<Guess> ofUnknownForm(String name, List<String> values) {
        return NameHints.suggestsTime(name) && values.get(0).matches(".*\\d.*")
                ? Optional.of(Guess.of(Type.STRING, values.size())
                        .withNote("Kept as text, since no usual pattern reads all values, such as "
                                + Yaml.excerpt(values.get(0))
                                + ". If they are dates, make the type timestamp and add a pattern."))
                : Optional.empty();
    }

    /** For numbers that count from 1970. Seconds look like many other things, so they need a name that fits. */
    static Optional<Guess> ofCounts(String name, List<String> values) {
        boolean named = NameHints.suggestsTime(name) || name.equals(Header.unnamed(0));
        if (!(named || NameHints.isUnnamed(name))
                || !values.stream().allMatch(value -> NumberGuess.looksLikeOne(value) && !value.contains(","))) {
            return Optional.empty();
        }
        for (int unit = named ? 0 : 1; unit < UNITS.size(); unit++) {
            double perSecond = Math.pow(1000, unit);
            long inRange = values.stream()
                    .mapToDouble(value -> Double.parseDouble(value) / perSecond)
                    .filter(seconds -> seconds >= YEAR_2001 && seconds < YEAR_2100)
                    .count();
            if (inRange > 0 && Guess.tolerates(values.size() - (int) inRange, values.size())) {
                return Optional.of(Guess.of(Type.TIMESTAMP, values.size()).withOption("unit: " + UNITS.get(unit)));
            }
        }
        return Optional.empty();
    }

    /** The patterns that are worth trying on every value, the plainest first. */
    private static List<String> patterns(String name, List<String> probes) {
        List<String> patterns = new ArrayList<>(fitsMost(ISO, probes) ? List.of(ISO) : List.of());
        for (String date : DATES) {
            // Eight digits, or three short numbers between points or hyphens, are as likely a serial or a version.
            boolean needsHint = date.matches("yyyyMMdd|[dM][-.][dM][-.]yy|yy-M-d");
            DateTimeFormatter start = Timestamps.pattern(date);
            if ((!needsHint || NameHints.suggestsTime(name))
                    && probes.stream().anyMatch(probe -> startsWith(start, probe))) {
                withTimes(date).filter(pattern -> fitsMost(pattern, probes)).forEach(patterns::add);
            }
        }
        return patterns;
    }

    private static boolean startsWith(DateTimeFormatter date, String text) {
        return text.length() <= LONGEST && date.parseUnresolved(text, new ParsePosition(0)) != null;
    }

    private static Stream<String> withTimes(String date) {
        Stream<String> timed = JOINS.stream()
                .flatMap(join -> TIMES.stream().map(time -> date + join + time))
                .flatMap(local -> OFFSETS.stream().map(offset -> local + offset));
        // Some programs leave out the time at midnight.
        Stream<String> mostlyTimed = Stream.of(date + "[ H:mm[:ss]]", date + "[ h:mm[:ss] a]");
        return Stream.of(Stream.of(date), timed, mostlyTimed).flatMap(patterns -> patterns);
    }

    private static boolean fitsMost(String pattern, List<String> probes) {
        Predicate<String> fits = fits(pattern);
        int most = probes.size() / 4;
        return probes.stream().filter(fits.negate()).limit(most + 1L).count() <= most;
    }

    private static List<String> misfits(String pattern, List<String> values) {
        return values.stream().filter(fits(pattern).negate()).toList();
    }

    private static Predicate<String> fits(String pattern) {
        DateTimeFormatter formatter = Timestamps.pattern(pattern);
        return text -> {
            try {
                if (pattern.equals(ISO)) {
                    Timestamps.parseIso(text, ZoneOffset.UTC);
                } else {
                    Timestamps.parse(text, formatter, ZoneOffset.UTC);
                }
                return true;
            } catch (BadValue misfit) {
                return false;
            }
        };
    }
}
