package liege.table;

import static liege.text.ProblemWords.say;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import liege.check.UsedFiles;
import liege.model.Face;
import liege.model.Kind;
import liege.model.Layout;
import liege.model.Module;
import liege.model.Problem;
import liege.model.Source;
import liege.picture.PictureLinks;
import liege.yaml.ArtIndex;
import liege.yaml.Limits;
import liege.yaml.ModuleFiles;
import org.apache.commons.codec.digest.DigestUtils;

/** Finds the pictures and the texts on cards and counters that will not look as they were meant to. */
public final class LookCheck {

    private static final int MOST_FLAWS = 5;
    private static final int MOST_LETTERS = Limits.TEXT_BYTES;

    /** By a picture's path and the hashes of its files. */
    private final Map<List<String>, List<Problem>> known = new HashMap<>();

    /** All are warnings. A picture that the module uses is decoded only if it has changed since the last call. */
    public List<Problem> problems(Module module, ModuleFiles files) {
        Art art = new Art(files);
        List<Problem> problems = new ArrayList<>(texts(module, art));
        problems.addAll(fonts(module, files, art.fonts()));
        for (String path : UsedFiles.of(files).paths()) {
            if (ArtIndex.PICTURE.matcher(path).matches()) {
                problems.addAll(known.computeIfAbsent(version(files, path), unused -> picture(files, path)));
            }
        }
        return problems;
    }

    private static List<String> version(ModuleFiles files, String picture) {
        List<String> version = new ArrayList<>(List.of(picture));
        try {
            version.add(DigestUtils.sha256Hex(files.read(picture)));
            for (String linked : PictureLinks.of(files, List.of(picture))) {
                version.add(DigestUtils.sha256Hex(files.read(linked)));
            }
        } catch (IOException toldByDecoding) {
            version.add("");
        }
        return version;
    }

    static List<Problem> picture(ModuleFiles files, String path) {
        Set<String> flaws = new LinkedHashSet<>();
        Picture picture = Art.decode(files, path, Art.Detail.LITTLE, flaws::add);
        if (picture instanceof Picture.Unreadable bad) {
            flaws = Set.of(say("this picture cannot be shown: {0}", bad.reason()));
        } else if (picture instanceof SvgPicture drawing && !drawing.canBeDrawn()) {
            flaws = Set.of(say("this picture cannot be shown: a part of it cannot be drawn; save it as a PNG"));
        }
        return flaws.stream()
                .limit(MOST_FLAWS)
                .map(flaw -> Problem.warning(Source.of(path), flaw))
                .toList();
    }

    /** Tries each face in each of the module's languages. */
    private static List<Problem> texts(Module module, Art art) {

        Set<Problem> problems = new LinkedHashSet<>();
        long letters = 0;
        for (String language : module.languages()) {
            PiecePainter painter = new PiecePainter(module, art, Map.of(), Translation.of(module, language));
            String where = module.languages().size() > 1 ? " " + say("(in {0})", language) : "";
            for (Kind kind : module.kinds()) {
                for (Face face : kind.faces()) {
                    PieceLook look = new PieceLook("", null, kind.id(), face.id());
                    letters += painter.layout(look).elements().size()
                            + painter.filling(look).boxes(painter.layout(look)).stream()
                                    .mapToLong(box -> box.text().length())
                                    .sum();
                    if (letters > MOST_LETTERS) {
                        problems.add(Problem.warning(
                                kind.source(),
                                say(
                                        "the module has too much text to try it all; from \"{0}\" on it was not tried",
                                        kind.id())));

                        return List.copyOf(problems);
                    }
                    painter.textFlaws(look)
                            .forEach(flaw -> problems.add(
                                    Problem.warning(kind.source(), say("on \"{0}\"{1}, {2}", kind.id(), where, flaw))));
                }
            }
        }
        return List.copyOf(problems);
    }

    /** That one is missing is told where a layout names it. */
    private static List<Problem> fonts(Module module, ModuleFiles files, ModuleFonts fonts) {
        module.layouts().stream()
                .flatMap(layout -> layout.elements().stream())
                .map(element ->
                        element instanceof Layout.Text text ? text.style().font() : null)
                .filter(Objects::nonNull)
                .forEach(font -> fonts.font(font, 0));
        return new TreeMap<>(fonts.problems())
                .entrySet().stream()
                        .filter(bad -> files.has(bad.getKey()))
                        .map(bad -> Problem.warning(
                                Source.of(bad.getKey()), say("this font cannot be used: {0}", bad.getValue())))
                        .toList();
    }
}
