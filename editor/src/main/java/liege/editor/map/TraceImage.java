package liege.editor.map;

import static liege.editor.widget.EditorWords.say;

import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.TransferHandler;
import liege.editor.document.CompoundEdit;
import liege.editor.document.DraftFiles;
import liege.editor.document.Edit;
import liege.editor.document.KeyChange;
import liege.editor.document.LayeredFile;
import liege.editor.document.NewIds;
import liege.editor.form.Form;
import liege.editor.session.EditorSession;
import liege.model.Area;
import liege.model.GameMap;
import liege.table.Art;
import liege.ui.BackgroundWork;
import liege.ui.FileChooser;
import liege.yaml.FolderSave;
import liege.yaml.Limits;
import liege.yaml.ModuleFiles;

/** Copies a scan into the module's art, and lays it under a map. The file stays when the step is undone. */
public final class TraceImage {
    private record Copied(String path, Area size, ModuleFiles files) {}

    private TraceImage() {}

    static void choose(EditorSession session, GameMap map) {
        ask(session, say("Choose an image to trace over")).ifPresent(image -> take(session, map, image));
    }

    /** Asks for an image for any other use, and gives its path in the module. */
    public static void bring(EditorSession session, Consumer<String> then) {
        String title = say("Choose an image");
        ModuleFiles disk = session.document().draft().disk();
        // The field that asked shows its value again, should nothing come of this.
        session.refuse("");
        ask(session, title)
                .ifPresent(image -> BackgroundWork.run(
                        session.window(), title, () -> copy(image, disk.origin().orElseThrow()), copied -> {
                            session.document().reload(copied.files());
                            session.reloadArt();
                            then.accept(copied.path());
                        }));
    }

    private static Optional<Path> ask(EditorSession session, String title) {
        return new FileChooser()
                .titled(title)
                .showing(say("Images"), "png", "jpg", "jpeg", "gif", "webp", "svg")
                .open(session.window());
    }

    /** Takes an image that is dropped on the canvas. */
    static TransferHandler drops(MapCanvas canvas) {
        return new TransferHandler() {
            @Override
            public boolean canImport(TransferSupport offer) {
                return offer.isDataFlavorSupported(DataFlavor.javaFileListFlavor);
            }

            @Override
            public boolean importData(TransferSupport offer) {
                try {
                    List<?> files = (List<?>) offer.getTransferable().getTransferData(DataFlavor.javaFileListFlavor);
                    files.stream()
                            .limit(1)
                            .forEach(file -> take(canvas.session(), canvas.map(), ((File) file).toPath()));
                    return true;
                } catch (UnsupportedFlavorException | IOException e) {
                    return false;
                }
            }
        };
    }

    private static void take(EditorSession session, GameMap map, Path image) {
        DraftFiles draft = session.document().draft();
        Optional<String> locked = draft.locked(LayeredFile.ownFile(map.source()));
        if (locked.isPresent()) {
            session.refuse(locked.get());
            return;
        }
        ModuleFiles disk = draft.disk();
        BackgroundWork.run(
                session.window(),
                say("Trace over an image"),
                () -> copy(image, disk.origin().orElseThrow()),
                copied -> {
                    session.document().reload(copied.files());
                    session.reloadArt();
                    if (session.perform(lay(map, copied))) {
                        session.tell(
                                say(
                                        "Press A to add spaces over it, P to draw areas, or G to fit a grid. Layers can make it paler."));
                    }
                });
    }

    /** An empty map takes the image's size. Another keeps its spaces on the picture, and the image its proportions. */
    private static Edit lay(GameMap map, Copied copied) {
        double across = map.width() / copied.size().width();
        double scale = map.spaces().isEmpty()
                ? 1
                : map.image() != null
                        ? across
                        : Math.max(
                                1, Math.max(across, map.height() / copied.size().height()));
        String name = say("Trace over an image");
        Form.Writer writer = Form.at(map.source());
        return new CompoundEdit(
                name,
                List.of(
                        writer.edit(
                                name,
                                KeyChange.of(
                                        "size",
                                        List.of(
                                                Math.rint(copied.size().width() * scale),
                                                Math.rint(copied.size().height() * scale)))),
                        writer.edit(name, KeyChange.of("image", copied.path()))));
    }

    private static Copied copy(Path image, Path folder) throws IOException {
        String name = String.valueOf(image.getFileName());
        String extension = name.replaceFirst("^.*\\.", "").toLowerCase(Locale.ROOT);
        if (!extension.matches("png|jpe?g|gif|webp|svg")
                || !Files.isRegularFile(image)
                || Files.size(image) > Limits.FILE_BYTES) {
            throw new IOException(say(
                    "{0} is not a PNG, JPEG, GIF, WebP or SVG image of at most {1} MB.",
                    name, Limits.FILE_BYTES / Limits.MEGABYTE));
        }
        byte[] bytes = Files.readAllBytes(image);
        String stem = "art/" + NewIds.from(name.replaceFirst("\\.[^.]*$", ""), "map", Stream.empty());
        String path = stem + "." + extension;
        Art art = new Art(ModuleFiles.of(Map.of(path, bytes)));
        Optional<String> problem = art.problem(path);
        if (problem.isPresent()) {
            throw new IOException(say("{0} cannot be read: {1}", name, problem.get()));
        }
        Area size = art.size(path).orElseThrow();
        for (int n = 2; Files.exists(folder.resolve(path)) && Files.mismatch(folder.resolve(path), image) >= 0; n++) {
            path = stem + "-" + n + "." + extension;
        }
        if (!Files.exists(folder.resolve(path))) {
            new FolderSave(folder).save(List.of(new FolderSave.Change(path, null, bytes)), Set.of());
        }
        return new Copied(path, size, ModuleFiles.open(folder));
    }
}
