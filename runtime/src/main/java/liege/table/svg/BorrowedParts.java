package liege.table.svg;

import static liege.text.ProblemWords.say;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import liege.picture.PictureLinks;

/** Copies into an image the shapes, gradients and the like that it uses from other SVG files. */
final class BorrowedParts {
    private static final Set<String> NOT_PARTS = Set.of("a", "image", "feImage", "script", "foreignObject");

    private record Wanted(SvgFile file, SvgNode part, String id) {}

    private final SvgFile image;
    private final SvgSources sources;
    private final Map<String, Optional<SvgFile>> files = new HashMap<>();
    private final Map<String, String> ids = new HashMap<>();
    private final Map<SvgNode, String> origins = new HashMap<>();
    private final Deque<Wanted> wanted = new ArrayDeque<>();

    private BorrowedParts(SvgFile image, SvgSources sources) {
        this.image = image;
        this.sources = sources;
    }

    /** Gives the path of the file that each copied element came from. */
    static Map<SvgNode, String> bringInto(SvgFile image, SvgSources sources) {
        BorrowedParts parts = new BorrowedParts(image, sources);
        image.root.walk(node -> parts.relink(image, node));
        SvgNode definitions = image.root.add(new SvgNode("defs"));
        while (!parts.wanted.isEmpty()) {
            Wanted next = parts.wanted.pop();
            definitions.add(parts.copy(next.file(), next.part())).attributes.put("id", next.id());
        }
        return parts.origins;
    }

    private SvgNode copy(SvgFile file, SvgNode original) {
        sources.budget().element(0);
        sources.budget().characters(original.text.length());
        original.attributes.values().forEach(value -> sources.budget().characters(value.length()));
        SvgNode copy = new SvgNode(original.tag);
        copy.text = original.text;
        copy.attributes.putAll(original.attributes);
        copy.attributes.remove("id");
        origins.put(copy, file.path);
        relink(file, copy);
        original.children.forEach(child -> copy.add(copy(file, child)));
        return copy;
    }

    private void relink(SvgFile file, SvgNode node) {
        node.attributes.replaceAll((name, value) -> {
            if (name.equals("href")) {
                return NOT_PARTS.contains(node.tag) || value.isEmpty() ? value : local(file, value);
            }
            return value.contains("url(")
                    ? PictureLinks.inStyle(value, link -> local(file, link)).replaceAll("[\"']", "")
                    : value;
        });
    }

    /** The link by which the image will hold what a link in one of the files means. */
    private String local(SvgFile from, String link) {
        String fragment = PictureLinks.fragment(link);
        Optional<SvgFile> file = link.startsWith("#")
                ? Optional.of(from)
                : sources.find(from.path, link).flatMap(this::open);
        if (file.isEmpty() || file.get().equals(image)) {
            return file.isEmpty() ? "#" : fragment;
        }
        String id = PictureLinks.decoded(fragment.replaceFirst("#", ""));
        Optional<SvgNode> part = file.get().element(id);
        if (part.isEmpty()) {
            sources.flaws().accept(say("{0} has no part {1}", SvgGaps.quoted(file.get().path), SvgGaps.quoted(id)));
            return "#";
        }
        return "#"
                + ids.computeIfAbsent(file.get().path + "#" + id, unused -> {
                    wanted.add(new Wanted(file.get(), part.get(), "borrowed.part." + ids.size()));
                    return wanted.getLast().id();
                });
    }

    private Optional<SvgFile> open(String path) {
        return path.equals(image.path)
                ? Optional.of(image)
                : files.computeIfAbsent(path, unused -> {
                    try {
                        return Optional.of(new SvgFile(path, sources.read(path), sources));
                    } catch (IOException e) {
                        sources.flaws().accept(SvgGaps.unshown(SvgGaps.quoted(path), e));
                        return Optional.empty();
                    }
                });
    }
}
