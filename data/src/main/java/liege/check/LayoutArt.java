package liege.check;

import static liege.text.ProblemWords.say;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import liege.model.Kind;
import liege.model.Layout;
import liege.model.Module;
import liege.yaml.ArtIndex;
import liege.yaml.ModuleFiles;
import org.jspecify.annotations.Nullable;

/** Checks the files that layouts draw with: fonts, and the pictures that each piece or card chooses for itself. */
final class LayoutArt {
    private static final int MOST_NAMES = 32;
    private static final int MOST_TOLD = 3;

    private final ProblemList report;
    private final ArtIndex index;

    LayoutArt(ModuleFiles files, ProblemList report) {
        this.report = report;
        index = new ArtIndex(files.paths());
    }

    /** As with a picture, the path of a missing file is kept, and is no reason not to play. */
    @Nullable
    String font(Field field) {
        String name = field.written().orElse(null);
        if (name == null) {
            return null;
        }
        Optional<String> path = index.font(name);
        if (path.isEmpty()) {
            report.warning(
                    field.valueSource(),
                    say(
                            "no font {0}; copy a .ttf or .otf file into fonts/ and name it from there",
                            ProblemList.quote(name)));
        }
        return path.orElse(name);
    }

    void checkPictures(List<Layout> layouts, List<Kind> kinds) {
        layouts.forEach(this::checkCount);
        Map<String, List<Layout.Picture>> varying =
                varying(layouts, picture -> picture.when().isEmpty());
        for (Kind kind : kinds) {
            chosen(kind, varying)
                    .filter(name -> index.picture(name).isEmpty())
                    .limit(MOST_TOLD)
                    .forEach(name -> report.warning(
                            kind.source(),
                            say(
                                    "no picture {0}, which the layout of {1} asks for",
                                    ProblemList.quote(name), ProblemList.quote(kind.id()))));
        }
    }

    /** The names of all the pictures that the module's faces may choose, in any scenario. */
    static Stream<String> chosen(Module module) {
        Map<String, List<Layout.Picture>> varying = varying(module.layouts(), picture -> true);
        return Stream.concat(
                        module.kinds().stream(),
                        module.scenarios().stream().flatMap(scenario -> scenario.kinds().stream()))
                .flatMap(kind -> chosen(kind, varying));
    }

    private static Stream<String> chosen(Kind kind, Map<String, List<Layout.Picture>> varying) {
        return kind.faces().stream()
                .flatMap(face -> varying.getOrDefault(face.layout(), List.of()).stream()
                        .flatMap(picture -> picture.named(kind, face).stream()))
                .distinct();
    }

    /** By layout, one picture for each name with blanks. */
    private static Map<String, List<Layout.Picture>> varying(List<Layout> layouts, Predicate<Layout.Picture> wanted) {
        Map<String, List<Layout.Picture>> varying = new HashMap<>();
        for (Layout layout : layouts) {
            Set<String> names = new HashSet<>();
            varying.put(
                    layout.id(),
                    layout.elements().stream()
                            .filter(element -> element instanceof Layout.Picture picture
                                    && picture.varies()
                                    && wanted.test(picture)
                                    && names.add(String.valueOf(picture.art())))
                            .map(Layout.Picture.class::cast)
                            .limit(MOST_NAMES)
                            .toList());
        }
        return varying;
    }

    /** A name past the limit would be drawn from the folder, but left out of a packed module. */
    private void checkCount(Layout layout) {
        long names = layout.elements().stream()
                .map(element -> element instanceof Layout.Picture picture && picture.varies() ? picture.art() : null)
                .filter(Objects::nonNull)
                .distinct()
                .count();
        if (names > MOST_NAMES) {
            report.warning(
                    layout.source(),
                    say(
                            "this layout is over the limit of {0} picture names with blanks; the others are not packed",
                            MOST_NAMES));
        }
    }
}
