package fogline.cluster.parcel;

import static java.util.Objects.requireNonNull;

import fogline.api.option.Mistakes;
import fogline.api.option.Named;
import fogline.api.option.Place;
import fogline.api.option.Scalar;
import fogline.api.option.Setting;
import fogline.engine.file.FileErrors;
import fogline.engine.flow.Catalog;
import fogline.engine.flow.Flow;
import fogline.engine.yaml.Variables;
import fogline.engine.yaml.YamlDocument;
import fogline.planner.files.FileUse;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Where a parcel's paths lead on this node. Only their folders change, so the flow's fingerprints stay those of {@code run}. */
public final class ParcelLayout {
    private final Parcel parcel;
    private final Base base;
    private final Path work;
    private final Setting settings;
    private final boolean keepsFolder;
    private final Map<String, List<Enclosure>> enclosed;

    /** Takes the flow's work folder in the store. */
    public ParcelLayout(Parcel parcel, Base base, Path work) {
        this.parcel = parcel;
        this.base = base;
        this.work = work;
        settings = parcel.settings(System.getenv());
        keepsFolder = settings.find(YamlDocument.FOLDER).orElse(null) instanceof Scalar folder
                && (folder.text().startsWith("/") || startsWithEnvironment(folder));
        enclosed = parcel.files().stream().collect(Collectors.groupingBy(Enclosure::written));
    }

    /** Where the paths start that are written in the steps. */
    static Path folderOf(Setting settings, Path file) {
        return settings.entries().stream()
                .filter(entry -> entry.name().equals("steps"))
                .map(entry -> entry.key().folder())
                .findFirst()
                .orElse(file.resolveSibling(""));
    }

    public Path folder() {
        Path sent = folderOf(settings, parcel.file().path());
        return (keepsFolder ? sent : base.start(sent, work)).toAbsolutePath().normalize();
    }

    public Setting settings() {
        return settings;
    }

    /** The uses of files that stay where they are, as the flow runs. */
    public List<FileUse> staying() {
        return FileUse.in(settings).stream()
                .filter(use -> use.kind() == FileUse.Kind.DATABASE
                        || (use.kind() != FileUse.Kind.ARGUMENT && !hasTravelled(use)))
                .toList();
    }

    /** Where a path leads if its file has not travelled. */
    public Path resolve(FileUse use, String path) {
        return (path.startsWith("~/")
                        ? Path.of(System.getProperty("user.home") + path.substring(1))
                        : start(use.value()).resolve(path))
                .toAbsolutePath()
                .normalize();
    }

    /**
     * Checks the flow, with its files unpacked.
     *
     * @throws FlowException with every mistake found
     */
    public Flow check(Catalog catalog, Path state, Copies copies) throws IOException {
        Map<Place, Path> copied = new HashMap<>();
        for (FileUse use : FileUse.in(settings)) {
            if (readsCopy(use)) {
                Path folder =
                        copies.unpack(requireNonNull(enclosed.get(use.value().written())));
                copied.put(use.value().place(), folder);
                if (use.kind() == FileUse.Kind.PROGRAM) {
                    Copies.linkNeighbours(
                            folder.resolve(use.path().text()),
                            resolve(use, use.path().text()));
                }
            }
        }
        return parcel.file().check(catalog, parcel.set(), Optional.of(state), root -> rebased(root, copied));
    }

    /** Throws if the flow would miss an input or a table, which {@code run} finds out only as it starts. */
    public void requireFiles() {
        Mistakes mistakes = new Mistakes();
        for (FileUse use : FileUse.in(settings)) {
            boolean isLeftOut = parcel.leftOut().contains(use.value().written());
            if ((isLeftOut || use.kind() == FileUse.Kind.INPUT || use.kind() == FileUse.Kind.NEEDED)
                    && !hasTravelled(use)
                    && !isThere(use)) {
                mistakes.add(
                        use.value().place(),
                        isLeftOut
                                ? use.value() + " is too large: " + Parcel.LIMIT
                                        + ", and this site does not see your folder. Put it where the nodes can read it, and give its whole path."
                                : "the site finds no file "
                                        + resolve(use, use.path().text()) + "."
                                        + (use.path().isRelative()
                                                ? ""
                                                : " Only files with relative paths travel with a flow."));
            }
        }
        mistakes.throwIfAny();
    }

    /** Puts into a work folder what programs and queries open by themselves. A database that is there stays, and so does a newer file. */
    public void furnish() throws IOException {
        if (base.kind() == Base.Kind.IN_PLACE) {
            return;
        }
        Path folder = Files.createDirectories(folder());
        List<Enclosure> files = new ArrayList<>(enclosed.getOrDefault(Enclosure.EXTRA, List.of()));
        for (FileUse use : FileUse.in(settings)) {
            if (hasTravelled(use)
                    && (use.kind() == FileUse.Kind.ARGUMENT
                            || (use.kind() == FileUse.Kind.DATABASE && !isThere(use)))) {
                files.addAll(requireNonNull(enclosed.get(use.value().written())));
            }
        }
        for (Enclosure file : files) {
            Path target = folder.resolve(file.path());
            if (file.climbs() == 0 && (!Files.exists(target) || target.toFile().lastModified() < file.modified())) {
                file.place(folder);
            }
        }
    }

    /** An input is read where it is if the node sees it, so that it is guarded against being overwritten, as under {@code run}. */
    private boolean readsCopy(FileUse use) {
        return hasTravelled(use)
                && switch (use.kind()) {
                    case NEEDED, PROGRAM -> true;
                    case INPUT -> base.kind() != Base.Kind.IN_PLACE || !isThere(use);
                    default -> false;
                };
    }

    private boolean hasTravelled(FileUse use) {
        return use.kind().travels()
                && use.path().isRelative()
                && enclosed.containsKey(use.value().written())
                && variables(use.value()).noneMatch(this::isFromEnvironment);
    }

    private boolean isThere(FileUse use) {
        try {
            return use.path().text().startsWith("~/")
                    || !use.filesFrom(start(use.value()), 1).isEmpty();
        } catch (IOException e) {
            throw use.value().mistake(FileErrors.describe(e) + ".");
        }
    }

    private Path start(Scalar value) {
        boolean isGiven = value.given().get(0);
        return (isGiven ? startsWithEnvironment(value) : keepsFolder)
                ? value.folder()
                : base.start(value.folder(), work);
    }

    private boolean startsWithEnvironment(Scalar value) {
        return value.given().get(0) && variables(value).limit(1).anyMatch(this::isFromEnvironment);
    }

    private boolean isFromEnvironment(String variable) {
        return !parcel.set().containsKey(variable) && System.getenv(variable) != null;
    }

    private static Stream<String> variables(Scalar value) {
        return new Mistakes()
                .attempt(() -> Variables.references(value)).orElse(List.of()).stream()
                        .map(Variables.Reference::name);
    }

    private Setting rebased(Setting setting, Map<Place, Path> copied) {
        if (setting instanceof Setting.Sequence list) {
            return new Setting.Sequence(
                    list.items().stream().map(item -> rebased(item, copied)).toList(), list.place());
        } else if (setting instanceof Setting.Mapping map) {
            return new Setting.Mapping(
                    map.entries().stream()
                            .map(entry ->
                                    new Named<>((Scalar) rebased(entry.key(), copied), rebased(entry.value(), copied)))
                            .toList(),
                    map.place());
        }
        Scalar value = (Scalar) setting;
        Path folder = Objects.requireNonNullElseGet(copied.get(value.place()), () -> start(value));
        return new Scalar(value.text(), value.written(), value.plain(), folder, value.place(), value.given());
    }
}
