package fogline.scheme.library;

import fogline.api.data.Names;
import fogline.api.option.FlowException;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What an element must be like for schemes to read, check and print it. */
final class ElementRules {
    private static final Pattern PHRASE = Pattern.compile("\\p{L}[\\p{L}\\p{Nd}]*+( \\p{L}[\\p{L}\\p{Nd}]*+)*+");
    private static final Pattern CLASHING_PHRASE = Pattern.compile(
            "(?i:(if|then|else|while|for each|loop|parallel)( .*)?|and .*|.* comment|(.* )?end( of)? ?(if|loop|parallel)( .*)?)"
                    + "|(new|OR|NOT|AND|true|false|null|True|False|TRUE|FALSE|int|long|double|float|char|short|byte|boolean)( .*)?");
    private static final Pattern RELATIVE_TYPE = Pattern.compile("(?:item of ){0,8}+\\$(\\w+)");
    private static final List<String> TYPE_WORDS = List.of(
            "number",
            "whole number",
            "array",
            "list",
            "collection",
            "sequence",
            "widest",
            "result",
            "boolean",
            "double",
            "string",
            "value",
            "statement",
            "name",
            "type",
            "text");
    private static final List<String> TEMPLATE_KEYS = List.of(
            "byte",
            "short",
            "char",
            "int",
            "long",
            "float",
            "double",
            "boolean",
            "string",
            "array",
            "list",
            "void",
            "other",
            "unknown",
            Element.OTHERWISE);
    private static final Set<Kind> EXPRESSIONS = Set.of(Kind.VALUE, Kind.STATEMENT);

    private final Element element;

    private ElementRules(Element element) {
        this.element = element;
    }

    static void check(Element element) {
        ElementRules rules = new ElementRules(element);
        rules.phrase(element.phrase());
        element.synonyms().forEach(rules::phrase);
        rules.kinds();
        rules.slots();
        rules.code();
    }

    private void phrase(String phrase) {
        require(
                phrase.length() <= Element.LONGEST_PHRASE
                        && PHRASE.matcher(phrase).matches(),
                "needs phrases of words with one space between them, and at most " + Element.LONGEST_PHRASE
                        + " characters.");
        require(
                SyntaxElements.PHRASES.stream().anyMatch(phrase::equalsIgnoreCase)
                        || !CLASHING_PHRASE.matcher(phrase).matches(),
                "cannot be told from a keyword when written as \"" + phrase + "\". Choose other words.");
    }

    private void kinds() {
        require(
                !element.kinds().isEmpty() && element.kinds().stream().noneMatch(Kind::isText),
                "must be a declaration, field, method, constant, annotation, parameter, statement or value.");
        require(
                element.kinds().size() == 1
                        || element.kinds().equals(EXPRESSIONS)
                        || element.phrase().equalsIgnoreCase("Comment"),
                "may be both a value and a statement, but otherwise has one kind.");
        require(
                !element.is(Kind.BRANCH) || element.phrase().equalsIgnoreCase("Branch"),
                "cannot be a branch: only PARALLEL has those.");
    }

    private void slots() {
        require(
                element.parameters().stream()
                                .filter(slot -> slot.count() == Slot.Count.MANY)
                                .count()
                        <= 1,
                "may have only one parameter that repeats.");
        boolean standsInBrackets = element.is(Kind.VALUE) || element.is(Kind.PARAMETER);
        require(
                !standsInBrackets || element.sections().isEmpty(),
                "may stand in an argument, so it can have no sections.");
        require(
                !element.is(Kind.METHOD)
                        || element.slot("parameters").stream().allMatch(slot -> slot.kind() == Kind.PARAMETER),
                "is a method, so its \"parameters\" must take parameter...");
        element.slots().forEach(slot -> type(slot.wants()));
        type(element.gives());
    }

    /** Any name may be an outside type, but one in small letters that is nearly a word of the notation is a slip. */
    private void type(String notation) {
        Matcher relative = RELATIVE_TYPE.matcher(notation);
        if (relative.matches()) {
            List<String> names = element.slots().stream().map(Slot::name).toList();
            require(
                    names.contains(relative.group(1)),
                    "has no parameter \"" + relative.group(1) + "\". " + Names.hint(relative.group(1), names));
            return;
        }
        require(
                notation.length() <= Element.LONGEST_PHRASE
                        && !notation.contains("$")
                        && !notation.startsWith("item of"),
                "has the type \"" + notation + "\". Write a type, $parameter or item of $parameter.");
        if (notation.matches("[a-z ]{5,}") && !TYPE_WORDS.contains(notation)) {
            Names.nearest(notation, TYPE_WORDS)
                    .ifPresent(near ->
                            require(false, "has the type \"" + notation + "\". Did you mean \"" + near + "\"?"));
        }
    }

    private void code() {
        require(
                element.means().isBlank() != element.templates().isEmpty(),
                "needs either \"means\", or a template for java, cpp or both.");
        require(
                element.means().isEmpty()
                        || (EXPRESSIONS.containsAll(element.kinds())
                                && element.sections().isEmpty()),
                "needs templates: only a value or a statement with no sections can have \"means\".");
        element.templates()
                .values()
                .forEach(byType -> byType.forEach((key, template) -> {
                    require(
                            TEMPLATE_KEYS.contains(key),
                            "has a template for \"" + key + "\". " + Names.hint(key, TEMPLATE_KEYS));
                    require(
                            !template.isBlank()
                                    || !(element.is(Kind.VALUE)
                                            || element.slot("name").isPresent()),
                            "has an empty template.");
                }));
    }

    private void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new FlowException(element.place(), element + " " + otherwise);
        }
    }
}
