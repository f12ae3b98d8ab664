package fogline.analytics.labelled;

import static java.util.Objects.requireNonNull;

import fogline.analytics.learning.Example;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;

/** Examples to learn from, and examples to measure on. No text is on both sides. */
record Split(List<Example> training, List<Example> heldOut) {
    private static final long FNV_BASIS = 0xcbf29ce484222325L;
    private static final long FNV_PRIME = 0x100000001b3L;

    /** Holds out this share of each label, as nearly as repeated texts allow. Each label keeps an example to learn from. */
    static Split stratified(List<Example> examples, double share, long seed) {
        Map<String, Quota> quotas = new HashMap<>();
        Map<Long, List<Example>> byText = new LinkedHashMap<>();
        for (Example example : examples) {
            quotas.computeIfAbsent(example.label(), label -> new Quota()).all++;
            byText.computeIfAbsent(fingerprint(example.text()), text -> new ArrayList<>(1))
                    .add(example);
        }
        List<List<Example>> groups = new ArrayList<>(byText.values());
        Collections.shuffle(groups, new Random(seed));
        Split split = new Split(new ArrayList<>(), new ArrayList<>());
        for (List<Example> group : groups) {
            Map<Quota, Long> counts = group.stream()
                    .collect(Collectors.groupingBy(
                            example -> requireNonNull(quotas.get(example.label())), Collectors.counting()));
            boolean fits =
                    counts.entrySet().stream().allMatch(count -> count.getKey().hasRoom(count.getValue(), share));
            if (fits) {
                counts.forEach((quota, count) -> quota.heldOut += count);
            }
            (fits ? split.heldOut : split.training).addAll(group);
        }
        return split;
    }

    /** Holds out those of the tests whose texts are not among the training examples. */
    static Split given(List<Example> training, List<Example> tests) {
        Set<Long> learnt =
                training.stream().map(example -> fingerprint(example.text())).collect(Collectors.toSet());
        return new Split(
                training,
                tests.stream()
                        .filter(test -> !learnt.contains(fingerprint(test.text())))
                        .toList());
    }

    /** The same for texts that differ only in letter case, spaces and punctuation, unless that is all they have. */
    private static long fingerprint(String text) {
        String plain = Normalizer.normalize(text, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
        long hash = plain.codePoints()
                .filter(Split::isTelling)
                .asLongStream()
                .reduce(FNV_BASIS, (sum, next) -> (sum ^ next) * FNV_PRIME);
        return hash == FNV_BASIS ? plain.hashCode() : hash;
    }

    private static boolean isTelling(int character) {
        int type = Character.getType(character);
        return Character.isLetterOrDigit(character)
                || type == Character.OTHER_SYMBOL
                || type == Character.NON_SPACING_MARK
                || type == Character.COMBINING_SPACING_MARK;
    }

    private static final class Quota {
        private long all;
        private long heldOut;

        /** Whether so many more bring it nearer to its share. */
        boolean hasRoom(long more, double share) {
            return heldOut + more < all && heldOut + more / 2.0 < Math.max(1, share * all);
        }
    }
}
