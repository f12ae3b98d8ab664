package fogline.engine.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import fogline.engine.value.BadValue;
import fogline.engine.value.Numbers;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A field's further spellings of "no value". In a field of numbers, {@code -200} also stands for {@code -200.0}. */
final class NullSpellings {
    private final List<byte[]> texts = new ArrayList<>();
    private final List<BigDecimal> numbers = new ArrayList<>();

    NullSpellings(List<String> spellings, boolean numeric) {
        for (String spelling : spellings) {
            byte[] text = spelling.strip().getBytes(UTF_8);
            texts.add(text);
            // A spelling may be copied from a file whose decimal mark is a comma.
            byte[] pointed = spelling.replace(',', '.').getBytes(UTF_8);
            BigDecimal number = numeric ? number(pointed, 0, pointed.length) : null;
            if (number != null) {
                numbers.add(number);
            }
        }
    }

    boolean isEmpty() {
        return texts.isEmpty();
    }

    /** Takes text without surrounding spaces. */
    boolean contains(byte[] text, int from, int to) {
        for (int i = 0; i < texts.size(); i++) {
            if (Arrays.equals(texts.get(i), 0, texts.get(i).length, text, from, to)) {
                return true;
            }
        }
        return !numbers.isEmpty() && containsNumber(text, from, to);
    }

    private boolean containsNumber(byte[] text, int from, int to) {
        try {
            double value = Numbers.parseDouble(text, from, to);
            for (int i = 0; i < numbers.size(); i++) {
                BigDecimal number = numbers.get(i);
                if (number.doubleValue() == value && number.compareTo(Numbers.parseDecimal(text, from, to)) == 0) {
                    return true;
                }
            }
            return false;
        } catch (BadValue notANumber) {
            return false;
        }
    }

    private static @Nullable BigDecimal number(byte[] text, int from, int to) {
        try {
            return Numbers.parseDecimal(text, from, to);
        } catch (BadValue notANumber) {
            return null;
        }
    }
}
