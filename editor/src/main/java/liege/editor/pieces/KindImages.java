package liege.editor.pieces;

import static liege.editor.widget.EditorWords.say;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import liege.editor.document.CompoundEdit;
import liege.editor.document.DraftFiles;
import liege.editor.document.Edit;
import liege.editor.document.KeyChange;
import liege.editor.document.KindSet;
import liege.editor.document.NewIds;
import liege.editor.document.WriteText;
import liege.editor.form.ValueForm;
import liege.editor.session.EditorSession;
import liege.editor.session.Selection;
import liege.model.Area;
import liege.model.Face;
import liege.model.Kind;
import liege.model.Layout;
import liege.model.Module;
import liege.table.Art;
import liege.ui.BackgroundWork;
import liege.ui.FileChooser;
import liege.ui.RowOrder;
import liege.yaml.FolderSave;
import liege.yaml.ModuleFiles;
import org.jspecify.annotations.Nullable;

/**
 * Makes pieces or cards of images. The images are copied into the module at once, and never over another file; the rows
 * are an edit, which can be undone.
 */
record KindImages(EditorSession session, KindSet set) {
    private static final Pattern IMAGE = Pattern.compile("(?is)([^.].*)\\.(png|jpe?g|gif|webp|svg)");
    private static final Pattern SIDE = Pattern.compile("(?is)(.+?)[-_. ]+(front|back|reverse|f|b)");
    private static final int MOST = 2000;

    /** An image, its file's name, and how many pieces show it. */
    record Image(String file, byte[] bytes, int count) {}

    private record Stored(String name, String path, int count, boolean back, Area size) {}

    private record Copied(List<Stored> images, ModuleFiles files) {}

    void choose() {
        List<Path> chosen = new FileChooser()
                .titled(say("Choose images, or a folder of them"))
                .filesAndFolders()
                .openSeveral(session.window());
        if (!chosen.isEmpty()) {
            add(chosen);
        }
    }

    /** Adds image files, and the images that are directly in folders. */
    void add(List<Path> dropped) {
        make(() -> {
            List<Path> files = new ArrayList<>();
            for (Path path : dropped) {
                try (Stream<Path> inside = Files.isDirectory(path) ? Files.list(path) : Stream.of(path)) {
                    inside.filter(file -> IMAGE.matcher(String.valueOf(file.getFileName()))
                                            .matches()
                                    && Files.isRegularFile(file))
                            .forEach(files::add);
                }
            }
            if (files.isEmpty() || files.size() > MOST) {
                throw new IOException(say("Give from 1 to {0} PNG, JPEG, GIF, WebP or SVG images.", MOST));
            }
            files.sort(Comparator.comparing(Path::toString, RowOrder::compare));
            List<Image> images = new ArrayList<>();
            for (Path file : files) {
                images.add(new Image(String.valueOf(file.getFileName()), Files.readAllBytes(file), 1));
            }
            return images;
        });
    }

    void make(Callable<List<Image>> images) {
        DraftFiles draft = session.document().draft();
        Path folder = draft.disk().origin().orElseThrow();
        Optional<String> locked = draft.locked("art/");
        locked.ifPresentOrElse(
                session::refuse,
                () -> BackgroundWork.run(
                        session.window(), say("Adding the images"), () -> copy(images.call(), folder), copied -> {
                            session.document().reload(copied.files());
                            session.reloadArt();
                            set.page().set(session.module()).ifPresent(now -> rows(now, copied.images()));
                        }));
    }

    private Copied copy(List<Image> images, Path folder) throws IOException {
        List<Stored> stored = new ArrayList<>();
        Map<String, byte[]> written = new LinkedHashMap<>();
        for (Image image : images) {
            Art art = new Art(ModuleFiles.of(Map.of(image.file(), image.bytes())));
            Area size = art.size(image.file())
                    .orElseThrow(() -> new IOException(say(
                            "{0} cannot be read: {1}",
                            image.file(), art.problem(image.file()).orElse(""))));
            String stem = image.file().replaceFirst("\\.[^.]*$", "");
            String start = "art/" + set.page().id() + "/" + NewIds.from(stem, "image", Stream.of());
            String ending = image.file().substring(stem.length()).toLowerCase(Locale.ROOT);
            String path = start + ending;
            for (int n = 2; written.containsKey(path) || !isFreeFor(folder.resolve(path), image); n++) {
                path = start + "-" + n + ending;
            }
            written.put(path, image.bytes());
            stored.add(new Stored(stem, path, image.count(), false, size));
        }
        new FolderSave(folder)
                .save(
                        written.entrySet().stream()
                                .filter(file -> !Files.exists(folder.resolve(file.getKey())))
                                .map(file -> new FolderSave.Change(file.getKey(), null, file.getValue()))
                                .toList(),
                        Set.of());
        return new Copied(paired(stored), ModuleFiles.open(folder));
    }

    private static boolean isFreeFor(Path file, Image image) throws IOException {
        return !Files.exists(file)
                || (Files.isRegularFile(file) && Arrays.equals(Files.readAllBytes(file), image.bytes()));
    }

    /** {@code guard-back} is the second face of {@code guard} or {@code guard-front}, if there is one. */
    private static List<Stored> paired(List<Stored> images) {
        Map<String, Long> sides =
                images.stream().collect(Collectors.groupingBy(image -> stem(image.name()), Collectors.counting()));
        Set<String> backs = images.stream()
                .filter(KindImages::isBack)
                .map(image -> stem(image.name()))
                .collect(Collectors.toSet());
        Set<String> fronts = images.stream()
                .filter(image -> !isBack(image))
                .map(image -> stem(image.name()))
                .collect(Collectors.toSet());
        return images.stream()
                .map(image -> {
                    String stem = stem(image.name());
                    return sides.getOrDefault(stem, 0L) == 2 && backs.contains(stem) && fronts.contains(stem)
                            ? new Stored(stem, image.path(), image.count(), isBack(image), image.size())
                            : image;
                })
                .toList();
    }

    private static String stem(String name) {
        Matcher side = SIDE.matcher(name);
        return side.matches() ? side.group(1) : name;
    }

    private static boolean isBack(Stored image) {
        Matcher side = SIDE.matcher(image.name());
        return side.matches() && !side.group(2).matches("(?i)f.*");
    }

    private void rows(KindSet now, List<Stored> images) {
        Module module = session.module();
        Set<String> taken = module.kinds().stream().map(Kind::id).collect(Collectors.toCollection(HashSet::new));
        Map<String, String> backs = new HashMap<>();
        images.stream().filter(Stored::back).forEach(image -> backs.put(image.name(), image.path()));
        List<Edit> parts = new ArrayList<>();
        Map<String, String> layouts = new HashMap<>();
        Map<String, List<KeyChange>> cells = new LinkedHashMap<>();
        for (Stored image : images.stream().filter(each -> !each.back()).toList()) {
            String wanted = NewIds.from(image.name(), "image", Stream.of());
            Optional<Kind> old = now.kind(wanted).filter(kind -> !cells.containsKey(wanted));
            String id = old.isPresent() ? wanted : NewIds.from(image.name(), "image", taken.stream());
            taken.add(id);
            List<KeyChange> row = new ArrayList<>();
            if (old.isEmpty()) {
                row.add(KeyChange.of("name", ValueForm.label(image.name())));
                row.add(KeyChange.of("count", image.count(), 1));
            }
            row.add(KeyChange.of("art", image.path()));
            Object layout = old.isPresent()
                    ? old.get().faces().get(0).layout()
                    : KindFaces.written(session, now, List.of("layout"));
            if (old.isPresent() ? layout == null : !showsArt(module, layout)) {
                row.add(KeyChange.of(
                        "layout", layouts.computeIfAbsent(size(image.size()), size -> plainLayout(size, parts))));
            }
            String back = backs.get(image.name());
            List<Face> faces = old.map(Kind::faces).orElse(List.of());
            if (back != null && faces.size() > 1) {
                row.add(KeyChange.of("art", back).under(faces.get(1).id()).under("faces"));
            } else if (back != null) {
                Map<String, Object> both = new LinkedHashMap<>(Map.of("front", Map.of()));
                both.put("back", Map.of("art", back));
                row.add(KeyChange.of("faces", both));
            }
            cells.put(id, row);
        }
        parts.add(new ChangeCells("", now, cells));
        if (session.perform(new CompoundEdit(say("Add images"), parts))) {
            session.select(new Selection.Rows(List.copyOf(cells.keySet())));
            session.tell(say(
                    "Rows with new images: {0}. The images are in {1}.",
                    cells.size(), "art/" + now.page().id()));
        }
    }

    private static boolean showsArt(Module module, @Nullable Object layout) {
        return module.layouts().stream()
                .filter(each -> each.id().equals(layout))
                .flatMap(each -> each.elements().stream())
                .anyMatch(element -> element instanceof Layout.Picture picture && picture.art() == null);
    }

    /** The image's shape at the usual size of a card or a counter, whatever its resolution. */
    private String size(Area image) {
        double scale = (set.isDeck() ? 336 : 60) / Math.max(image.width(), image.height());
        return Math.max(1, Math.round(image.width() * scale)) + ", " + Math.max(1, Math.round(image.height() * scale));
    }

    /** The id of a layout that is all picture, which is added to the edit if the module lacks it. */
    private String plainLayout(String size, List<Edit> parts) {
        String id = "picture-" + size.replace(", ", "x");
        if (session.module().layouts().stream().noneMatch(layout -> layout.id().equals(id))) {
            parts.add(new WriteText(
                    "",
                    "layouts/" + id + ".yaml",
                    "size: [" + size + "]\nelements:\n  - {picture: [0, 0, " + size + "]}\n"));
        }
        return id;
    }
}
