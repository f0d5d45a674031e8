package liege.host;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import liege.engine.Game;
import liege.engine.View;
import org.eclipse.jetty.websocket.api.StatusCode;
import org.jspecify.annotations.Nullable;

/**
 * Those who are connected, and what each has been told. A viewer hears of a decision only if its own view has changed,
 * so not even the number of messages tells of a secret.
 */
final class ConnectedViewers {
    static final int MOST_A_SEAT = 8;
    static final int MOST_SPECTATORS = 200;

    /** All who have the same seat and language get the same messages, which are made once. */
    private record Viewer(@Nullable String seat, String language) {}

    /** A member has joined if it has asked for whole views, presence and chat. A page has a feed. */
    private record Member(Viewer viewer, boolean joined, String name, GamePages.@Nullable Feed feed) {}

    private final Game game;
    private final Set<String> bots;
    private final boolean hints;
    private final Map<HostConnection, Member> members = new LinkedHashMap<>();
    private final Map<Viewer, View> told = new HashMap<>();
    private final Map<String, String> names = new HashMap<>();

    ConnectedViewers(Game game, Set<String> bots, boolean hints) {
        this.game = game;
        this.bots = bots;
        this.hints = hints;
    }

    /** A seat's oldest connection gives way, since it may be a dead one that would lock its owner out. */
    void enter(HostConnection line) {
        List<HostConnection> fellows = members.keySet().stream()
                .filter(other -> other.isOpen() && Objects.equals(other.seat(), line.seat()))
                .toList();
        if (line.seat() == null && fellows.size() >= MOST_SPECTATORS) {
            line.dismiss(StatusCode.TRY_AGAIN_LATER, "there are too many spectators");
            return;
        } else if (line.seat() != null && fellows.size() >= MOST_A_SEAT) {
            fellows.get(0).dismiss(HostConnection.REPLACED, "this seat has too many connections");
        }
        seat(line, new Member(new Viewer(line.seat(), ""), false, "", null));
    }

    /** Gives the view that the member's updates will start from. */
    View join(HostConnection line, String language, String name, GamePages.@Nullable Feed feed) {
        line.expectPongs();
        String seat = line.seat();
        if (seat != null) {
            names.put(seat, name);
        }
        String spoken = game.module().languages().contains(language) ? language : "";
        return seat(line, new Member(new Viewer(seat, spoken), true, name, feed));
    }

    private View seat(HostConnection line, Member member) {
        members.put(line, member);
        return told.computeIfAbsent(member.viewer(), this::view);
    }

    void leave(HostConnection line) {
        members.remove(line);
    }

    String language(HostConnection line) {
        Member member = members.get(line);
        return member == null ? "" : member.viewer().language();
    }

    String name(HostConnection line) {
        Member member = members.get(line);
        return member == null ? "" : member.name();
    }

    GamePages.@Nullable Feed feed(HostConnection line) {
        Member member = members.get(line);
        return member == null ? null : member.feed();
    }

    private View view(Viewer viewer) {
        game.speak(viewer.language());
        return game.view(viewer.seat());
    }

    /** Tells everybody what they can see to have changed. */
    void update() {
        Map<Viewer, List<HostConnection>> groups = members.keySet().stream()
                .collect(Collectors.groupingBy(
                        line -> Objects.requireNonNull(members.get(line)).viewer(),
                        LinkedHashMap::new,
                        Collectors.toList()));
        told.keySet().retainAll(groups.keySet());
        groups.forEach((viewer, lines) -> {
            View now = view(viewer);
            View before = Objects.requireNonNull(told.put(viewer, now));
            if (!now.equals(before)) {
                ViewChange change = ViewChange.between(before, now);
                Map<Boolean, String> texts = new HashMap<>();
                for (HostConnection line : lines) {
                    Member member = Objects.requireNonNull(members.get(line));
                    line.tell(
                            member.feed() == null
                                    ? texts.computeIfAbsent(
                                            member.joined(),
                                            whole -> update(change, whole).toString())
                                    : update(change, false)
                                            .set("page", member.feed().show(now))
                                            .toString());
                }
            }
        });
    }

    private static ObjectNode update(ViewChange change, boolean whole) {
        ObjectNode event = ProtocolJson.object().put("event", "update");
        if (whole) {
            return event.setAll((ObjectNode) ProtocolJson.tree(change));
        }
        event.put("at", change.at());
        event.set("toAct", ProtocolJson.tree(change.toAct()));
        event.set("result", ProtocolJson.views().of(change.result()));
        event.put("undone", change.undone());
        event.putArray("log")
                .addAll(change.log().stream().map(ProtocolJson.views()::line).toList());
        return event;
    }

    /** Sends a record to those who have joined. */
    void announce(String name, Record what) {
        String event = ProtocolJson.object()
                .put("event", name)
                .setAll((ObjectNode) ProtocolJson.tree(what))
                .toString();
        members.forEach((line, member) -> {
            if (member.joined()) {
                line.tell(event);
            }
        });
    }

    Presence presence() {
        members.keySet().removeIf(HostConnection::isClosed);
        List<@Nullable String> here =
                members.keySet().stream().map(HostConnection::seat).toList();
        return new Presence(
                game.module().seats().stream()
                        .map(seat -> new Presence.Sitter(
                                seat.id(),
                                bots.contains(seat.id()),
                                here.contains(seat.id()),
                                names.getOrDefault(seat.id(), "")))
                        .toList(),
                (int) here.stream().filter(Objects::isNull).count(),
                hints);
    }
}
