package liege.vassal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import liege.model.Layout;
import liege.sheet.Slugs;

/** The images that a module has VASSAL draw from a layout, as the elements of a Liege layout. */
final class DrawnImages {
    private static final Map<String, String> ARMS = Map.ofEntries(
            Map.entry("Infantry", "infantry"),
            Map.entry("Cavalry/Recon", "cavalry"),
            Map.entry("Artillery", "artillery"),
            Map.entry("Armored", "armor"),
            Map.entry("Airborne", "airborne"),
            Map.entry("Mountain", "mountain"),
            Map.entry("Engineers", "engineers"),
            Map.entry("Anti Tank", "anti-tank"),
            Map.entry("Air Defence", "air-defense"),
            Map.entry("Armored Infantry", "mechanized"),
            Map.entry("Armored Artillery", "self-propelled"),
            Map.entry("Armored Cavalry/Recon", "armored-cavalry"),
            Map.entry("", "blank"));

    private final Map<String, Element> byName = new HashMap<>();
    private final Map<String, List<Mark>> drawn = new HashMap<>();
    private final Map<String, String> colours = new HashMap<>(Map.ofEntries(
            Map.entry("WHITE", "#ffffff"),
            Map.entry("GRAY", "#808080"),
            Map.entry("BLACK", "#000000"),
            Map.entry("RED", "#ff0000"),
            Map.entry("GREEN", "#00ff00"),
            Map.entry("BLUE", "#0000ff"),
            Map.entry("ORANGE", "#ffc800"),
            Map.entry("PINK", "#ffafaf"),
            Map.entry("CYAN", "#00ffff"),
            Map.entry("MAGENTA", "#ff00ff"),
            Map.entry("YELLOW", "#ffff00"),
            Map.entry("LIGHT GRAY", "#c0c0c0"),
            Map.entry("DARK GRAY", "#404040")));
    private final Map<String, Integer> fontSizes = new HashMap<>();
    final Covering covering;
    private final Images images;
    private final Ledger ledger;

    DrawnImages(Element module, Images images, Ledger ledger) {
        this.images = images;
        covering = new Covering(images);
        this.ledger = ledger;
        module.all("GamePieceImage").forEach(image -> byName.put(image.get("name"), image));
        module.all("ColorSwatch")
                .forEach(swatch ->
                        Texts.colour(swatch.get("color")).ifPresent(colour -> colours.put(swatch.get("name"), colour)));
        module.all("FontStyle")
                .forEach(font -> fontSizes.put(
                        font.get("name"), Sequence.of(font.get("style"), ',').number(2, 12)));
    }

    /** The marks of a drawn image or of a file; nothing if it is missing. */
    Optional<List<Mark>> find(String name) {
        Element image = byName.get(name);
        // VASSAL usually stores what it has drawn, and that is exact.
        if (image == null || (images.has(name) && images.find(name).isPresent())) {
            Optional.ofNullable(image).ifPresent(Element::take);
            return images.find(name).map(found -> List.of(Mark.picture(found)));
        }
        return Optional.of(drawn.computeIfAbsent(name, unused -> draw(image.take())));
    }

    private List<Mark> draw(Element image) {
        Element layout = image.ancestors().stream().findFirst().orElse(image);
        double width = Math.max(1, layout.number("width", 54));
        double height = Math.max(1, layout.number("height", 54));
        List<Mark> marks = new ArrayList<>();
        String border = layout.get("border").equals("None")
                ? null
                : layout.get("border").equals("3D") ? "#00000060" : colours.get(image.get("borderColor"));
        marks.add(new Mark(
                "rect",
                0,
                0,
                width,
                height,
                new Yaml()
                        .put("fill", colours.get(image.get("bgColor")))
                        .put("stroke", border)
                        .map(),
                ""));
        Map<String, Sequence> given = new HashMap<>();
        Sequence.array(image.get("props")).stream()
                .map(each -> Sequence.of(each, ';'))
                .forEach(each -> given.put(each.text(1), each));
        for (String item : Sequence.array(layout.get("layout"))) {
            Sequence halves = Sequence.of(item, '|');
            Sequence own = Sequence.of(halves.text(0), ';');
            Sequence placing = Sequence.of(halves.text(1), ';');
            Sequence values = given.getOrDefault(placing.text(0), new Sequence(List.of()));
            item(own, values, width, image).ifPresent(mark -> {
                String side = placing.text(1);
                int across = side.contains("Left") ? -1 : side.contains("Right") ? 1 : 0;
                int down = side.contains("Top") ? -1 : side.contains("Bottom") ? 1 : 0;
                marks.add(mark.moved(
                        placing.number(2, 0) + across * (width - mark.width()) / 2,
                        placing.number(3, 0) + down * (height - mark.height()) / 2));
            });
        }
        return marks;
    }

    private Optional<Mark> item(Sequence own, Sequence values, double width, Element image) {
        switch (own.text(0)) {
            case "Image" -> {
                return images.find(own.text(2).startsWith("Fixed") ? own.text(1) : values.text(3))
                        .filter(found -> found.width() > 1)
                        .map(Mark::picture);
            }
            case "Symbol" -> {
                String arms = Stream.of(values.text(6), values.text(7))
                        .filter(arm -> !arm.equals("None"))
                        .sorted()
                        .collect(Collectors.joining(" "));
                if (!ARMS.containsKey(arms)) {
                    ledger.skip("drawn image, in part", "Liege has no such unit symbol", image.where());
                }
                String echelon = Slugs.of(values.text(5));
                boolean sized = Layout.Unit.ECHELONS.contains(echelon);
                Yaml unit = new Yaml()
                        .put("unit", ARMS.getOrDefault(arms, "blank"))
                        .put("echelon", sized ? echelon : "")
                        .put("stroke", colours.get(values.text(3)))
                        .put("fill", colours.get(values.text(4)));
                double high = Math.max(1, own.number(2, 20));
                return Optional.of(new Mark(
                        "in",
                        0,
                        sized ? -high / 6 : 0,
                        Math.max(1, own.number(1, 30)),
                        sized ? high * 4 / 3 : high,
                        unit.map(),
                        ""));
            }
            case "Text" -> {
                int size = Math.max(1, fontSizes.getOrDefault(own.text(1), 12));
                String text = Texts.name(own.text(2).startsWith("Fixed") ? own.text(3) : values.text(5));
                return Optional.of(text)
                        .filter(words -> !words.isEmpty())
                        .map(words -> new Mark(
                                        "in",
                                        0,
                                        0,
                                        Math.min(width, size * 0.65 * (words.length() + 1)),
                                        size * 1.3,
                                        new Yaml()
                                                .put("size", size)
                                                .put("fill", colours.get(values.text(3)))
                                                .map(),
                                        "")
                                .saying(Texts.name(values.text(1), "label"), words));
            }
            default -> {
                ledger.skip("drawn image, in part", "its shapes and text boxes are left out", image.where());
                return Optional.empty();
            }
        }
    }
}
