package liege.editor.layout;

import static liege.editor.widget.EditorWords.say;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import liege.editor.document.LayeredFile;
import liege.editor.form.FieldInput;
import liege.editor.form.PickerOption;
import liege.editor.session.EditorSession;
import liege.model.Accents;
import liege.model.IdPattern;
import liege.model.Source;
import liege.table.Art;
import liege.table.ModuleFonts;
import liege.ui.BackgroundWork;
import liege.ui.FileChooser;
import liege.yaml.ArtIndex;
import liege.yaml.FolderSave;
import liege.yaml.Limits;
import liege.yaml.ModuleFiles;

/** The files that layouts draw with, and their copying into a module. They stay there when a step is undone. */
enum LayoutAssets {
    FONTS("fonts/"),
    ICONS("art/icons/"),
    PICTURES("art/");

    private final String folder;

    LayoutAssets(String folder) {
        this.folder = folder;
    }

    /** One choice for each family. */
    static FieldInput fonts(EditorSession session, String unsaid) {
        ModuleFiles files = session.document().draft().disk();
        ArtIndex index = new ArtIndex(files.paths());
        Stream<PickerOption> own = files.paths().stream()
                .filter(ArtIndex.FONT.asMatchPredicate())
                .map(path -> LayeredFile.ownFile(Source.of(path)))
                .distinct()
                .filter(path -> !isVariant(path)
                        || index.font(path.replaceFirst("-[^-]*(?=\\.[^.]*$)", "-Regular"))
                                .isEmpty())
                .map(path -> new PickerOption(path, stem(path).replaceFirst("(?i)-regular$", "")));
        return new FieldInput.Pick(
                Stream.concat(Stream.of(new PickerOption("", unsaid)), own).toList());
    }

    static boolean isVariant(String font) {
        return stem(font).matches("(?is).*-(bold|italic|bolditalic)");
    }

    /** As a text names them. */
    static List<PickerOption> icons(EditorSession session) {
        return PickerOption.images(session.document().draft().disk()).stream()
                .filter(image -> image.id().startsWith(ICONS.folder))
                .map(image -> ":" + stem(image.id()) + ":")
                .map(name -> new PickerOption(name, name))
                .toList();
    }

    private static String stem(String path) {
        return path.replaceAll("^.*/|\\.[^./]*$", "");
    }

    /** Asks for files, and gives their paths in the module. */
    void bring(EditorSession session, Consumer<List<String>> then) {
        String title = this == FONTS ? say("Add a font") : this == ICONS ? say("Add icons") : say("Images");
        FileChooser chooser = new FileChooser().titled(title);
        List<Path> chosen = (this == FONTS
                        ? chooser.showing(say("Fonts"), "ttf", "otf")
                        : chooser.showing(say("Images"), "png", "jpg", "jpeg", "gif", "webp", "svg"))
                .openSeveral(session.window());
        Path module = session.document().draft().disk().origin().orElseThrow();
        if (!chosen.isEmpty()) {
            BackgroundWork.run(
                    session.window(),
                    title,
                    () -> Map.entry(copy(chosen, module), ModuleFiles.open(module)),
                    copied -> {
                        session.document().reload(copied.getValue());
                        session.reloadArt();
                        then.accept(copied.getKey());
                        session.tell(say("Copied into the module: {0}", String.join(", ", copied.getKey())));
                    });
        }
    }

    /** Copies all of them or, if one cannot be read or would replace another, none. */
    List<String> copy(List<Path> files, Path module) throws IOException {
        Map<String, Path> sources = new LinkedHashMap<>();
        List<FolderSave.Change> changes = new ArrayList<>();
        for (Path file : files) {
            String name = String.valueOf(file.getFileName());
            String path = folder
                    + IdPattern.hyphenate(Accents.composed(stem(name)))
                    + name.replaceFirst("^.*(?=\\.)", "").toLowerCase(Locale.ROOT);
            byte[] bytes = read(file, path);
            Path there = module.resolve(path);
            if (sources.put(path, file) != null || (Files.exists(there) && Files.mismatch(there, file) >= 0)) {
                throw new IOException(say("The module has another file called {0}. Rename yours first.", path));
            } else if (!Files.exists(there)) {
                changes.add(new FolderSave.Change(path, null, bytes));
            }
        }
        if (!changes.isEmpty()) {
            new FolderSave(module).save(changes, Set.of());
        }
        return List.copyOf(sources.keySet());
    }

    private byte[] read(Path file, String path) throws IOException {
        try {
            if (!(this == FONTS ? ArtIndex.FONT : ArtIndex.PICTURE)
                    .matcher(path)
                    .matches()) {
                throw new IOException(
                        this == FONTS ? say("its name must end in .ttf or .otf") : say("it is not an image"));
            } else if (Files.size(file) > Limits.FILE_BYTES) {
                throw new IOException(say("it is over the limit of {0} MB", Limits.FILE_BYTES / Limits.MEGABYTE));
            }
            byte[] bytes = Files.readAllBytes(file);
            if (this == FONTS) {
                ModuleFonts.read(bytes);
                return bytes;
            }
            Optional<String> problem = new Art(ModuleFiles.of(Map.of(path, bytes))).problem(path);
            if (problem.isPresent()) {
                throw new IOException(problem.get());
            }
            return bytes;
        } catch (IOException e) {
            throw new IOException(
                    say(
                            "{0} cannot be read: {1}",
                            String.valueOf(file.getFileName()), Objects.toString(e.getMessage())),
                    e);
        }
    }
}
