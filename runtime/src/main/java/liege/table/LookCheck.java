package liege.table;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import liege.model.Face;
import liege.model.Kind;
import liege.model.Module;
import liege.model.Problem;
import liege.model.Source;
import liege.yaml.ModuleFiles;

/** Finds the pictures and the texts on cards and counters that will not look as they were meant to. */
public final class LookCheck {
    private static final Pattern PICTURE = Pattern.compile("(?is).*\\.(png|jpe?g|gif|webp|svg)");
    private static final int MOST_FLAWS = 5;

    private LookCheck() {}

    /** All are warnings. This takes as long as decoding the module's pictures does. */
    public static List<Problem> of(Module module, ModuleFiles files) {
        List<String> paths =
                files.paths().stream().filter(PICTURE.asMatchPredicate()).toList();
        return Stream.concat(pictures(files, paths).stream(), texts(module).stream())
                .toList();
    }

    /** Decodes each picture in turn. That one is missing is told where the module names it. */
    static List<Problem> pictures(ModuleFiles files, Collection<String> paths) {
        List<Problem> problems = new ArrayList<>();
        for (String path : paths.stream().filter(files::has).toList()) {
            Set<String> flaws = new LinkedHashSet<>();
            Picture picture = Art.decode(files, path, Art.Detail.LITTLE, flaws::add);
            if (picture instanceof Picture.Unreadable bad) {
                flaws = Set.of("this picture cannot be shown: " + bad.reason());
            } else if (picture instanceof SvgPicture drawing && !drawing.canBeDrawn()) {
                flaws = Set.of("this picture cannot be shown: a part of it cannot be drawn; save it as a PNG");
            }
            flaws.stream().limit(MOST_FLAWS).forEach(flaw -> problems.add(Problem.warning(Source.of(path), flaw)));
        }
        return problems;
    }

    /** Tries each face in each of the module's languages. */
    private static List<Problem> texts(Module module) {
        Art none = new Art(ModuleFiles.of(Map.of()));
        Set<Problem> problems = new LinkedHashSet<>();
        for (String language : module.languages()) {
            PiecePainter painter = new PiecePainter(module, none, Map.of(), Translation.of(module, language));
            String where = module.languages().size() > 1 ? " (in " + language + ")" : "";
            for (Kind kind : module.kinds()) {
                for (Face face : kind.faces()) {
                    painter.textFlaws(new PieceLook("", null, kind.id(), face.id()))
                            .forEach(flaw -> problems.add(
                                    Problem.warning(kind.source(), "on \"" + kind.id() + "\"" + where + ", " + flaw)));
                }
            }
        }
        return List.copyOf(problems);
    }
}
