package fogline.scheme.library;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import fogline.api.data.Names;
import fogline.api.option.FlowException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The elements that a scheme may use. It never changes. */
public final class Library {
    private static final List<String> STANDARD_FILES = List.of(
            "declarations", "statements", "values", "numbers", "strings", "collections", "streams", "java", "cpp");

    private final Map<String, Element> byPhrase = new LinkedHashMap<>();
    private final Map<String, Support> support = new LinkedHashMap<>();

    private final Set<String> phraseStarts = new HashSet<>();

    private Library() {}

    private static final class Standard {
        static final Library LIBRARY = load();

        private static Library load() {
            Library library = new Library();
            for (String name : STANDARD_FILES) {
                try (InputStream in = requireNonNull(Library.class.getResourceAsStream(name + ".yaml"))) {
                    library = library.with(Path.of(name + ".yaml"), new String(in.readAllBytes(), UTF_8));
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            }
            return library;
        }
    }

    public static Library standard() {
        return Standard.LIBRARY;
    }

    /**
     * This library and the elements of one more file. They take the place of any with the same phrase.
     *
     * @throws FlowException with the file's mistakes
     */
    public Library with(Path file, String text) {
        LibraryFile added = LibraryFile.read(file, text);
        Map<String, Element> fresh = new LinkedHashMap<>();
        for (Element element : added.elements()) {
            Stream.concat(Stream.of(element.phrase()), element.synonyms().stream())
                    .forEach(phrase -> {
                        Element other = fresh.put(Names.fold(phrase), element);
                        if (other != null) {
                            throw new FlowException(
                                    element.place(),
                                    "\"" + phrase + "\" is already a phrase of " + other + ", on line "
                                            + other.place().line() + ".");
                        }
                    });
        }
        Library library = new Library();
        byPhrase.forEach((phrase, element) ->
                library.byPhrase.put(phrase, fresh.getOrDefault(Names.fold(element.phrase()), element)));
        library.byPhrase.putAll(fresh);
        SyntaxElements.requireKept(this, library);
        for (String phrase : library.byPhrase.keySet()) {
            library.phraseStarts.add(phrase);
            for (int space = phrase.indexOf(' '); space >= 0; space = phrase.indexOf(' ', space + 1)) {
                library.phraseStarts.add(phrase.substring(0, space));
            }
        }
        library.support.putAll(support);
        for (Support one : added.support()) {
            library.support.merge(one.name(), one, (before, after) -> {
                Map<Language, String> code = new HashMap<>(before.code());
                code.putAll(after.code());
                return new Support(one.name(), code);
            });
        }
        return library;
    }

    /** By its phrase or a synonym, in any letter case. */
    public Optional<Element> find(String phrase) {
        return Optional.ofNullable(byPhrase.get(Names.fold(phrase).replaceAll("[\\s\\p{Zs}]+", " ")));
    }

    /** Whether a phrase starts with these words. */
    public boolean startsPhrase(String words) {
        return phraseStarts.contains(Names.fold(words));
    }

    /** In the order of the files. */
    public List<Element> elements() {
        return byPhrase.values().stream().distinct().toList();
    }

    /** In the order of the files, so a helper stands after those that it calls. */
    public Collection<Support> support() {
        return List.copyOf(support.values());
    }

    /** A sentence to follow "there is no such element". There is always a nearest one. */
    public String hint(String phrase) {
        List<String> phrases = elements().stream()
                .flatMap(element -> Stream.concat(Stream.of(element.phrase()), element.synonyms().stream()))
                .toList();
        return Names.nearest(phrase, phrases)
                .map(near -> "Did you mean \"" + near + "\"?")
                .orElseGet(() ->
                        "The nearest is \"" + Names.leastUnlike(phrase, phrases).orElseThrow()
                                + "\"; \"fogline scheme --elements\" lists them all.");
    }
}
