package fogline.analytics.text;

/** The part that each character plays in a post. */
final class Letters {
    enum Role {
        SPACE,
        /** A letter, digit or accent. */
        WORD,
        /** A token by itself: an emoji, or a character of a script that is written without spaces. */
        SINGLE,
        PUNCTUATION,
        /** It changes only the look: a skin tone, a joiner, a soft hyphen. */
        INVISIBLE
    }

    // The Latin, Greek, Cyrillic, Hebrew and Arabic scripts.
    private static final Role[] COMMON = new Role[0x800];
    private static final char[] LOWER_CASE = new char[COMMON.length];

    static {
        for (int letter = 0; letter < COMMON.length; letter++) {
            COMMON[letter] = byCategory(letter);
            LOWER_CASE[letter] = (char) folded(letter);
        }
    }

    private Letters() {}

    static Role role(int letter) {
        return letter < COMMON.length ? COMMON[letter] : rareRole(letter);
    }

    private static Role rareRole(int letter) {
        if (within(letter, 0x1F3FB, 0x1F3FF) || within(letter, 0xFE00, 0xFE0F)) {
            return Role.INVISIBLE;
        }
        // By range, so that emoji newer than this Java are emoji too.
        boolean emoji = within(letter, 0x1F000, 0x1FAFF) || within(letter, 0x2300, 0x2BFF);
        Role role = emoji ? Role.SINGLE : byCategory(letter);
        return role == Role.WORD && isUnspaced(letter) ? Role.SINGLE : role;
    }

    static int lowerCase(int letter) {
        return letter < LOWER_CASE.length ? LOWER_CASE[letter] : folded(letter);
    }

    static boolean isLatin(int letter) {
        return within(letter | 0x20, 'a', 'z');
    }

    static boolean isApostrophe(int letter) {
        return letter == '\'' || letter == '’' || letter == '`' || letter == '‘';
    }

    /** Thai and Lao, Burmese, Khmer, kana, and Chinese characters. */
    private static boolean isUnspaced(int letter) {
        return within(letter, 0x0E00, 0x0EFF)
                || within(letter, 0x1000, 0x109F)
                || within(letter, 0x1780, 0x17FF)
                || within(letter, 0x3040, 0x30FF)
                || (letter >= 0x3000 && Character.isIdeographic(letter));
    }

    private static Role byCategory(int letter) {
        return switch (Character.getType(letter)) {
            case Character.SPACE_SEPARATOR,
                    Character.LINE_SEPARATOR,
                    Character.PARAGRAPH_SEPARATOR,
                    Character.CONTROL -> Role.SPACE;
            case Character.FORMAT -> Role.INVISIBLE;
            case Character.NON_SPACING_MARK, Character.COMBINING_SPACING_MARK -> Role.WORD;
            default -> Character.isLetterOrDigit(letter) ? Role.WORD : Role.PUNCTUATION;
        };
    }

    /** By way of the capital, so that both Greek sigmas and both Turkish i's meet. */
    private static int folded(int letter) {
        return Character.toLowerCase(Character.toUpperCase(letter));
    }

    private static boolean within(int letter, int first, int last) {
        return letter >= first && letter <= last;
    }
}
