package liege.rulebook;

import java.util.ArrayList;
import java.util.List;
import liege.text.Words;

/** Sets passages as Markdown: joins those that go on from others, and numbers and nests the lists. */
final class PassageLayout {
    /** A paragraph, a list's item, or with the lead "#" a heading. */
    private static final class Block {
        final String lead;
        final List<String> items = new ArrayList<>();
        final StringBuilder text;
        boolean inAid;

        Block(String lead, String text, boolean inAid) {
            this.lead = lead;
            this.text = new StringBuilder(text);
            this.inAid = inAid;
        }
    }

    private final List<Block> blocks = new ArrayList<>();

    PassageLayout(List<PackPassages.Filled> passages, ValueWording wording) {
        String heading = "";
        for (PackPassages.Filled each : passages) {
            PackText.Passage passage = each.passage();
            String title = wording.of(passage.place().title());
            if (!title.isEmpty() && !title.equals(heading)) {
                heading = title;
                blocks.add(new Block("#", title, false));
            }
            add(each, blocks.isEmpty() ? new Block("#", "", false) : blocks.get(blocks.size() - 1));
        }
    }

    private void add(PackPassages.Filled each, Block last) {
        PackText.Passage passage = each.passage();
        boolean goesOn = passage.lead().equals("+");
        if (goesOn && each.text().isEmpty()) {
            each.items().forEach(item -> blocks.add(new Block("-", item, passage.inAid())));
        } else if (goesOn && !last.lead.equals("#") && last.items.isEmpty()) {
            last.text.append(each.text().startsWith(",") ? "" : " ").append(Words.sentence(each.text()));
            last.items.addAll(each.items());
            last.inAid |= passage.inAid();
        } else {
            Block block = new Block(
                    goesOn ? "" : passage.lead(),
                    Words.sentence(each.text()),
                    passage.inAid() || (goesOn && last.inAid));
            block.items.addAll(each.items());
            blocks.add(block);
        }
    }

    /** @param aid whether to keep only what a player's aid has, which is without headings */
    String markdown(boolean aid) {
        StringBuilder out = new StringBuilder();
        String before = "";
        int number = 0;
        for (Block block : blocks.stream().filter(each -> each.inAid || !aid).toList()) {
            boolean listed = block.lead.matches("-|1\\.");
            number = block.lead.equals(before) ? number + 1 : 1;
            String mark =
                    block.lead.equals("1.") ? number + ". " : block.lead.equals("#") ? "### " : listed ? "- " : "";
            out.append(out.isEmpty() ? "" : listed && block.lead.equals(before) ? "\n" : "\n\n");
            out.append(mark).append(block.text).append(listed || block.items.isEmpty() ? "" : "\n");
            block.items.forEach(item -> out.append('\n')
                    .append(" ".repeat(mark.length()))
                    .append("- ")
                    .append(item));
            before = block.lead;
        }
        return out.toString();
    }
}
