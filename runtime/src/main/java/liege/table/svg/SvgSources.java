package liege.table.svg;

import static liege.text.ProblemWords.say;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Optional;
import java.util.function.Consumer;
import liege.picture.PictureLinks;
import liege.yaml.ModuleFiles;

/**
 * Where the links of an image are looked for: among the module's files, and nowhere else.
 *
 * @param flaws hears why the image will not look as it does in a browser
 */
record SvgSources(ModuleFiles files, SvgBudget budget, Consumer<String> flaws) {
    /** The path of a linked file. A link that leads to none is a flaw. */
    Optional<String> find(String from, String link) {
        Optional<String> target = PictureLinks.target(from, link);
        if (target.isEmpty()) {
            flaws.accept(say(
                    "its link to {0} is not followed; only the module's own pictures and style sheets are, by a path from the image's folder",
                    SvgGaps.quoted(link)));
        } else if (!files.has(target.get())) {
            flaws.accept(say("it links to {0}, and there is no such file", SvgGaps.quoted(target.get())));
        }
        return target.filter(files::has);
    }

    byte[] read(String path) {
        try {
            byte[] bytes = files.read(path);
            budget.characters(bytes.length / 2);
            return bytes;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
