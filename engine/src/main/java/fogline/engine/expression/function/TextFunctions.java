package fogline.engine.expression.function;

import static java.nio.charset.StandardCharsets.UTF_8;

import fogline.api.data.Values;
import fogline.engine.value.BadValue;
import fogline.engine.value.ByteSink;
import fogline.engine.value.ValueText;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.function.IntPredicate;

/** Functions of text and bytes. */
final class TextFunctions {
    private TextFunctions() {}

    static void define(Definitions all) {
        all.add(
                "length|len(text: string) -> long",
                "The number of characters.",
                row -> row.give(Texts.length(row.text(0))));
        all.add("length|len|array_length(array: array<T>) -> long", "The number of elements.", TextFunctions::size);
        all.add("strlen(text: string) -> long", "The number of bytes in UTF-8.", TextFunctions::size);
        all.add(
                "lower|lcase(text: string) -> string",
                "In lower case.",
                row -> row.give(Texts.map(row.text(0), Character::toLowerCase)));
        all.add(
                "upper|ucase(text: string) -> string",
                "In upper case.",
                row -> row.give(Texts.map(row.text(0), TextFunctions::upper)));
        all.addSeeingNulls(
                "concat(values...: any) -> string", "Joins values as text, leaving out NULLs.", TextFunctions::concat);
        all.addSeeingNulls(
                "concat_ws(separator: string, values...: any) -> string",
                "`concat` with a separator.",
                TextFunctions::join);
        all.add(
                "replace(text: string, old: string, new: string) -> string",
                "Replaces every occurrence.",
                row -> row.give(
                        row.text(1).isEmpty() ? row.text(0) : row.text(0).replace(row.text(1), row.text(2))));
        all.add(
                "reverse(text: string) -> string",
                "The characters from last to first.",
                row -> row.give(new StringBuilder(row.text(0)).reverse().toString()));
        all.add(
                "repeat(text: string, times: long) -> string",
                "The text over and over, for at most " + Texts.LONGEST_MADE + " characters.",
                row -> row.give(Texts.repeat(row.text(0), row.whole(1))));
        all.add(
                "lpad(text: string, length: long, filler: string) -> string",
                "Fills on the left, or cuts, to this length.",
                pad(true));
        all.add(
                "rpad(text: string, length: long, filler: string) -> string",
                "Fills on the right, or cuts, to this length.",
                pad(false));
        defineSearches(all);
        defineParts(all);
        defineBytes(all);
    }

    private static void defineSearches(Definitions all) {
        all.add(
                "contains(text: string, part: string) -> boolean",
                "Whether the part occurs in the text.",
                row -> row.give(contains(row)));
        all.add(
                "starts_with|prefix(text: string, part: string) -> boolean",
                "Whether the text starts with the part.",
                row -> row.give(occursAt(row, row.start(0))));
        all.add(
                "ends_with|suffix(text: string, part: string) -> boolean",
                "Whether the text ends with the part.",
                row -> row.give(occursAt(row, row.end(0) - (row.end(1) - row.start(1)))));
        all.add(
                "strpos|instr(text: string, part: string) -> long",
                "Where the part first occurs, counting from 1; 0 if nowhere.",
                row -> {
                    String text = row.text(0);
                    int at = text.indexOf(row.text(1));
                    row.give(at < 0 ? 0 : text.codePointCount(0, at) + 1);
                });
    }

    private static void defineParts(Definitions all) {
        all.add(
                "substring|substr(text: string, start: long, length?: long) -> string",
                "The characters from `start`, which counts from 1, or from the end if negative.",
                row -> row.give(Texts.substring(row.text(0), row.whole(1), row.wholeOr(2, Integer.MAX_VALUE))));
        all.add(
                "left(text: string, count: long) -> string",
                "The first characters, or all but the last if `count` is negative.",
                row -> row.give(Texts.left(row.text(0), row.whole(1))));
        all.add(
                "right(text: string, count: long) -> string",
                "The last characters, or all but the first if `count` is negative.",
                row -> row.give(Texts.right(row.text(0), row.whole(1))));
        all.add(
                "trim(text: string, characters?: string) -> string",
                "Removes these characters, or else spaces, from both ends.",
                trim(true, true));
        all.add("ltrim(text: string, characters?: string) -> string", "`trim` at the start only.", trim(true, false));
        all.add("rtrim(text: string, characters?: string) -> string", "`trim` at the end only.", trim(false, true));
        all.addSeeingNulls(
                "string_split|str_split|split(text: string, separator: string) -> array<string>",
                "The parts between separators. A NULL separator occurs nowhere.",
                TextFunctions::split);
        all.add(
                "split_part(text: string, separator: string, index: long) -> string",
                "One such part, counting from 1, or from the end if negative; empty if there is none.",
                row -> {
                    List<String> parts = Texts.split(row.text(0), row.text(1));
                    int index = ArrayFunctions.position(row.whole(2), parts.size());
                    row.give(index < 0 ? "" : parts.get(index));
                });
    }

    private static void defineBytes(Definitions all) {
        HexFormat hex = HexFormat.of().withUpperCase();
        all.add("octet_length(value: bytes) -> long", "The number of bytes.", TextFunctions::size);
        all.add("encode(text: string) -> bytes", "The text's bytes in UTF-8.", row -> row.give(row.text(0)));
        all.add(
                "decode(value: bytes) -> string",
                "The text that these bytes are in UTF-8.",
                row -> row.give(decode(row)));
        all.add(
                "hex|to_hex(x: long) -> string",
                "In hexadecimal.",
                row -> row.give(Long.toHexString(row.whole(0)).toUpperCase(Locale.ROOT)));
        all.add(
                "hex|to_hex(value: bytes) -> string",
                "Two hexadecimal digits for each byte.",
                row -> row.give(hex.formatHex(copy(row))));
        all.add(
                "unhex|from_hex(text: string) -> bytes",
                "The bytes that hexadecimal text stands for.",
                row -> decodeWith(row, "hexadecimal", text -> hex.parseHex("0".repeat(text.length() % 2) + text)));
        all.add("base64|to_base64(value: bytes) -> string", "In Base64.", row -> row.give(row.shown(0)));
        all.add(
                "from_base64(text: string) -> bytes",
                "The bytes that Base64 stands for.",
                row -> decodeWith(row, "Base64", Base64.getDecoder()::decode));
        all.add("md5(text: string) -> string", "The MD5 digest, in hexadecimal.", row -> digest(row, "MD5"));
        all.add("sha256(text: string) -> string", "The SHA-256 digest, in hexadecimal.", row -> digest(row, "SHA-256"));
    }

    static void concat(Row row) {
        ByteSink joined = row.scratch();
        for (int argument = 0; argument < row.count(); argument++) {
            ValueText.write(row.type(argument), row.column(argument), row.at(argument), joined);
        }
        row.give(joined);
    }

    static void character(Row row) {
        String text = row.text(0);
        int index = ArrayFunctions.position(row.whole(1), Texts.length(text));
        row.give(Texts.slice(text, index, index + 1L));
    }

    private static void join(Row row) {
        StringJoiner joined = new StringJoiner(row.text(0));
        for (int argument = 1; argument < row.count(); argument++) {
            if (!row.isNull(argument)) {
                joined.add(row.shown(argument));
            }
        }
        row.give(row.isNull(0) ? null : joined.toString());
    }

    /** One character for another, so that the length does not change. */
    private static int upper(int character) {
        return character == 'ß' ? 'ẞ' : Character.toUpperCase(character);
    }

    private static void split(Row row) {
        if (row.isNull(0)) {
            row.giveNull();
        } else {
            row.giveAll(row.isNull(1) ? List.of(row.text(0)) : Texts.split(row.text(0), row.text(1)));
        }
    }

    private static void size(Row row) {
        row.give(row.end(0) - row.start(0));
    }

    private static boolean contains(Row row) {
        if (row.end(1) - row.start(1) != 1) {
            return row.text(0).contains(row.text(1));
        }
        // In UTF-8 a character of one byte is part of no other, so the text need not be decoded.
        byte wanted = row.bytes(1).bytes()[row.start(1)];
        byte[] text = row.bytes(0).bytes();
        for (int at = row.start(0), end = row.end(0); at < end; at++) {
            if (text[at] == wanted) {
                return true;
            }
        }
        return false;
    }

    private static boolean occursAt(Row row, int from) {
        int length = row.end(1) - row.start(1);
        return length <= row.end(0) - row.start(0)
                && Arrays.equals(
                        row.bytes(0).bytes(), from, from + length, row.bytes(1).bytes(), row.start(1), row.end(1));
    }

    private static Body pad(boolean before) {
        return row -> row.give(Texts.pad(row.text(0), row.whole(1), row.text(2), before));
    }

    private static Body trim(boolean start, boolean end) {
        return row -> {
            IntPredicate unwanted = row.count() == 1 ? Character::isSpaceChar : among(row.text(1));
            row.give(Texts.trim(row.text(0), unwanted, start, end));
        };
    }

    private static IntPredicate among(String characters) {
        return character -> characters.indexOf(character) >= 0;
    }

    private static byte[] copy(Row row) {
        return Arrays.copyOfRange(row.bytes(0).bytes(), row.start(0), row.end(0));
    }

    private static String decode(Row row) {
        try {
            return UTF_8.newDecoder().decode(ByteBuffer.wrap(copy(row))).toString();
        } catch (CharacterCodingException e) {
            throw BadValue.of(row.shown(0), "(in Base64) is not valid UTF-8");
        }
    }

    private static void decodeWith(Row row, String notation, Function<String, byte[]> decoder) {
        try {
            Values.add(row.result(), decoder.apply(row.text(0)));
        } catch (IllegalArgumentException e) {
            throw BadValue.of(row.text(0), "is not " + notation);
        }
    }

    private static void digest(Row row, String algorithm) {
        try {
            row.give(HexFormat.of()
                    .formatHex(MessageDigest.getInstance(algorithm).digest(copy(row))));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every Java runtime has " + algorithm, e);
        }
    }
}
