package fogline.scheme.library;

import fogline.api.data.Names;
import fogline.api.option.Declaration;
import fogline.api.option.Mistakes;
import fogline.api.option.Named;
import fogline.api.option.Option;
import fogline.api.option.Options;
import fogline.api.option.Shape;
import fogline.api.option.Shapes;
import fogline.engine.yaml.Variables;
import fogline.engine.yaml.YamlDocument;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One file of elements. */
record LibraryFile(List<Element> elements, List<Support> support) {
    private static final Pattern SLOT_NAME = Pattern.compile("[a-z][a-z0-9]*");
    private static final Shape<List<String>> TEXTS = Shapes.listOf(Shapes.TEXT);
    private static final Shape<List<Named<String>>> SLOTS = Shapes.mapOf(Shapes.TEXT);
    private static final Shape<Map<String, String>> TEMPLATES = Shapes.mapOr(
            Shapes.mapOf(Shapes.TEXT)
                    .map(byType -> byType.stream()
                            .collect(Collectors.toMap(Named::name, Named::value, (one, other) -> other))),
            Shapes.TEXT.map(template -> Map.of(Element.OTHERWISE, template)));

    private static final Option<String> DESCRIPTION = Option.required("description", Shapes.TEXT, "Say what it does.");
    private static final Option<List<Kind>> IS = Option.required(
            "is", Shapes.listOf(Shapes.choice(Kind.values())), "Say where it may stand, such as value or statement.");
    private static final Option<List<String>> ALSO = Option.optional("also", TEXTS, "Other phrases for it.");
    private static final Option<List<String>> SPELLED = Option.optional("spelled", TEXTS, "How expressions call it.");
    private static final Option<List<Named<String>>> PARAMETERS =
            Option.optional("parameters", SLOTS, "Its arguments.");
    private static final Option<List<Named<String>>> SECTIONS = Option.optional("sections", SLOTS, "Its sections.");
    private static final Option<String> GIVES = Option.withDefault("gives", Shapes.TEXT, "", "The type of its value.");
    private static final Option<String> MEANS = Option.withDefault("means", Shapes.TEXT, "", "An expression for it.");
    private static final Option<Map<String, String>> JAVA = Option.optional("java", TEMPLATES, "Its Java.");
    private static final Option<Map<String, String>> CPP = Option.optional("cpp", TEMPLATES, "Its C++.");

    private static final Option<List<Named<Options>>> ELEMENTS = Option.optional(
            "elements",
            Shapes.mapOf(Shapes.group(Declaration.of("an element", "")
                    .takes(DESCRIPTION, IS, ALSO, SPELLED, PARAMETERS, SECTIONS, GIVES, MEANS, JAVA, CPP))),
            "The elements, each under its phrase.");
    private static final Option<List<Named<Options>>> SUPPORT = Option.optional(
            "support",
            Shapes.mapOf(Shapes.group(Declaration.of("support", "").takes(JAVA, CPP))),
            "Imports and helpers, each under the name that calls for it.");
    private static final Declaration FILE = Declaration.of("a library", "").takes(ELEMENTS, SUPPORT);

    static LibraryFile read(Path file, String text) {
        Mistakes mistakes = new Mistakes();
        Options options = FILE.read(
                YamlDocument.read(file, text, Variables.AS_TEXT, mistakes).root(), mistakes);
        mistakes.throwIfAny();
        List<Element> elements = new ArrayList<>();
        for (Named<Options> entry : options.find(ELEMENTS).orElse(List.of())) {
            mistakes.attempt(() -> element(entry)).ifPresent(elements::add);
        }
        mistakes.throwIfAny();
        return new LibraryFile(
                elements,
                options.find(SUPPORT).orElse(List.of()).stream()
                        .map(LibraryFile::support)
                        .toList());
    }

    private static Support support(Named<Options> entry) {
        Map<Language, String> code = new EnumMap<>(Language.class);
        templates(entry.value())
                .forEach((language, byType) -> code.put(language, byType.getOrDefault(Element.OTHERWISE, "")));
        return new Support(entry.name(), code);
    }

    private static Element element(Named<Options> entry) {
        Options options = entry.value();
        Element element = new Element(
                entry.name(),
                options.find(ALSO).orElse(List.of()),
                options.find(SPELLED).orElse(List.of()),
                options.get(DESCRIPTION).strip(),
                Set.copyOf(options.get(IS)),
                slots(options),
                options.get(GIVES),
                options.get(MEANS),
                templates(options),
                entry.key().place());
        ElementRules.check(element);
        for (Option<Map<String, String>> language : List.of(JAVA, CPP)) {
            for (String template : options.find(language).orElse(Map.of()).values()) {
                Template.requireSlots(template, element, options.place(language));
            }
        }
        return element;
    }

    private static Map<Language, Map<String, String>> templates(Options options) {
        Map<Language, Map<String, String>> templates = new EnumMap<>(Language.class);
        options.find(JAVA).ifPresent(byType -> templates.put(Language.JAVA, byType));
        options.find(CPP).ifPresent(byType -> templates.put(Language.CPP, byType));
        return templates;
    }

    private static List<Slot> slots(Options options) {
        Map<String, Slot> slots = new LinkedHashMap<>();
        for (Named<String> written : options.find(PARAMETERS).orElse(List.of())) {
            slots.put(Names.fold(written.name()), slot(written, true, false));
        }
        for (Named<String> written : options.find(SECTIONS).orElse(List.of())) {
            String name = Names.fold(written.name());
            slots.put(name, slot(written, slots.containsKey(name), true));
        }
        return List.copyOf(slots.values());
    }

    /** Reads such as {@code name}, {@code modifiers?}, {@code statement...} or {@code number}. */
    private static Slot slot(Named<String> written, boolean inline, boolean section) {
        String name = Names.fold(written.name());
        if (!SLOT_NAME.matcher(name).matches()) {
            throw written.key().mistake("the name of a parameter or section is one word, of letters and digits.");
        }
        String text = written.value().strip();
        Slot.Count count =
                text.endsWith("...") ? Slot.Count.MANY : text.endsWith("?") ? Slot.Count.OPTIONAL : Slot.Count.ONE;
        String takes = text.replaceFirst("(\\.\\.\\.|\\?)$", "");
        Kind kind = Stream.of(Kind.values())
                .filter(one -> one.toString().equals(takes))
                .findFirst()
                .orElse(Kind.VALUE);
        if (section && kind.isText()) {
            throw written.key().mistake("a section holds elements, so it cannot take a " + kind + ".");
        } else if (section && kind == Kind.VALUE && count == Slot.Count.MANY) {
            throw written.key().mistake("a section holds only one value. Make it a parameter.");
        } else if (inline && !kind.isText() && kind != Kind.VALUE && kind != Kind.PARAMETER) {
            throw written.key().mistake("a " + kind + " cannot be an argument. Put this under \"sections\".");
        } else if (takes.isEmpty()) {
            throw written.key().mistake("say what it takes, such as number, String or name.");
        }
        return new Slot(name, kind, kind.toString().equals(takes) ? "" : takes, count, inline, section);
    }
}
