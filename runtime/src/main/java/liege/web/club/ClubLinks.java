package liege.web.club;

import liege.host.Invitation;

/**
 * The addresses that a server gives out. Keys stand after a {@code #}, which browsers send to nobody.
 *
 * @param before what invitations start with
 * @param after what they end with
 */
record ClubLinks(String before, String after) {
    String root() {
        return before.replaceFirst("^ws", "http");
    }

    String keeper(String key) {
        return root() + "keeper" + after + "#" + key;
    }

    String club(String key) {
        return root() + "club" + after + "#" + key;
    }

    String join(String game, String key) {
        return root() + "join#" + game + "." + key;
    }

    String mail(String what, String game, String key) {
        return root() + "mail#" + game + "." + key + "." + what;
    }

    String invitation(String game, String token) {
        return before + game + "/" + token + after;
    }

    String page(String game, String token) {
        return Invitation.page(invitation(game, token));
    }
}
