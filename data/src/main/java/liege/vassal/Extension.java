package liege.vassal;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import liege.vassal.encoding.EncodedList;
import liege.vassal.encoding.EncodedValues;

/**
 * A {@code .vmdx}: components that go into a module's own, each at a path of classes and names.
 *
 * @param xml its buildFile as it was written
 */
record Extension(String name, ModuleArchive archive, BuildElement root, byte[] xml) {
    private static final int DEEPEST = 50;

    static Extension read(ModuleArchive archive, String fileName) throws IOException {
        String entry = Stream.of("buildFile.xml", "buildFile")
                .flatMap(each -> archive.find(each).stream())
                .findFirst()
                .orElseThrow(() -> new IOException("it is not a VASSAL extension: it holds no buildFile"));
        byte[] xml = archive.read(entry, BuildFile.LONGEST);
        BuildElement root = BuildFile.parse(entry, xml);
        if (!root.is("ModuleExtension")) {
            throw new IOException("it is a module, and not an extension of one");
        }
        return new Extension(EncodedValues.name(EncodedValues.stem(fileName), "Extension"), archive, root, xml);
    }

    Extension fitting(String module) throws IOException {
        String meant = EncodedValues.name(root.get("module"));
        if (!root.flag("anyModule") && !meant.isEmpty() && !meant.equals(module)) {
            throw new IOException("it extends \"" + meant + "\", and not \"" + module + "\"");
        }
        return this;
    }

    /** One that has no place in this module is added empty, for the report to name. */
    static void graft(BuildElement module, BuildElement addition) {
        List<EncodedList> path = addition.get("target").isEmpty()
                ? List.of()
                : EncodedList.of(addition.get("target"), '/').values().stream()
                        .map(step -> EncodedList.of(step, ':'))
                        .toList();
        Optional<BuildElement> target = Optional.of(module).filter(unused -> path.size() < DEEPEST);
        for (EncodedList step : path) {
            target = target.flatMap(parent -> child(parent, step.text(0), step.text(1)));
        }
        target.ifPresentOrElse(
                parent -> addition.children().forEach(parent::graft),
                () -> module.graft(new BuildElement(
                        addition.tag(),
                        Map.of(
                                "name",
                                addition.children().stream()
                                        .map(BuildElement::name)
                                        .findFirst()
                                        .orElse("")),
                        null)));
    }

    /** A page of the palette that the module lacks is made. Anything else falls to the first of its class, as in VASSAL. */
    private static Optional<BuildElement> child(BuildElement parent, String tag, String name) {
        List<BuildElement> alike = parent.children().stream()
                .filter(child -> child.tag().equals(tag))
                .toList();
        return alike.stream()
                .filter(child -> child.name().equals(EncodedValues.name(name)))
                .findFirst()
                .or(() -> tag.matches("VASSAL\\..*(PieceWindow|(Tab|List|Panel|Box)Widget|PrototypesContainer)")
                                && (alike.isEmpty() || !name.isEmpty())
                        ? Optional.of(parent.graft(new BuildElement(tag, Map.of("name", name), null)))
                        : alike.stream().findFirst());
    }
}
