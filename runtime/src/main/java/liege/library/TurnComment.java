package liege.library;

/**
 * What a player wrote in a game that is played by file.
 *
 * @param after how many decisions had been made
 */
public record TurnComment(int after, String seat, String text) {}
