package org.halfplane.ui.state.tabs;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import org.halfplane.concurrent.Progress;
import org.halfplane.evaluate.ClassScores;
import org.halfplane.evaluate.NumberScores;
import org.halfplane.evaluate.Score;
import org.halfplane.evaluate.Scores;
import org.halfplane.workflow.Workspace;
import org.halfplane.workflow.edit.Painting;
import org.halfplane.workflow.results.ScoredModel;
import org.halfplane.workflow.results.Standing;

/**
 * The few scores that are always on screen.
 *
 * @param targets if there are several targets, a heading and then a row for each: its name, its RMSE, and the linear model's
 * @param standing whether the network beats the linear model and a constant guess
 * @param footnote context that keeps the scores from looking better than they are
 */
public record HeadlineScores(
        String heading, List<Card> cards, List<List<String>> targets, Standing standing, String footnote) {
    /** @param detail the text of its tooltip */
    public record Card(String value, String title, String detail) {}

    /** It scores every held-out row, so call it in the background. */
    public static HeadlineScores of(Workspace workspace, Progress progress) {
        ScoredModel scored = ScoredModel.of(workspace.problem(), workspace.model(), true);
        if (Painting.lacksAClass(workspace)) {
            return none("There are scores once two classes are painted.");
        } else if (scored.rows().length == 0) {
            return none("This table has no answers to score against.");
        }
        Scores scores = scored.scores();
        Optional<Scores> linear = scored.linear(progress).map(ScoredModel::scores);
        List<Score> own = scores.all();
        Score headline = own.get(0);
        String on = " on " + scored.describe();
        List<Card> cards = new ArrayList<>(List.of(card(headline, on)));
        List<String> notes = new ArrayList<>();
        List<List<String>> targets = new ArrayList<>();
        if (scores instanceof NumberScores numbers && numbers.names().size() > 1) {
            targets.add(List.of("RMSE", "network", "linear"));
            for (int k = 0; k < numbers.names().size(); k++) {
                String linearRmse = linear.orElse(null) instanceof NumberScores other ? rmse(other, k) : "–";
                targets.add(List.of(numbers.target().judgedName(k), rmse(numbers, k), linearRmse));
            }
        } else if (scores instanceof NumberScores numbers) {
            cards.add(card(numbers.judged(0).get(1), on));
            if (numbers.target().isLogged(0)) {
                notes.add("In the target’s own units, " + find(own, "rmse").phrase() + " and "
                        + find(own, "r2").phrase() + ".");
            }
        } else {
            Score correct = find(own, ClassScores.CORRECT);
            cards.add(card(find(own, ClassScores.LOG_LOSS), on));
            notes.add((headline.equals(correct) ? "" : correct.text() + " " + correct.title() + ". ")
                    + "The majority guess gets "
                    + find(own, ClassScores.MAJORITY).text() + ".");
        }
        // When two cards could be meant, name the score that the linear model's card gives.
        String linearTitle = cards.size() > 1 && !headline.key().equals(ClassScores.CORRECT)
                ? "linear " + brief(headline)
                : "linear model";
        linear.ifPresent(other -> cards.add(
                new Card(other.all().get(0).text(), linearTitle, headline.title() + " for the linear model" + on)));
        notes.add(scores.caveat());
        if (scored.isForeign()) {
            notes.add(ScoredModel.FOREIGN_CAVEAT);
        } else if (!scored.onHeldOut()) {
            notes.add("No row is held out, so these scores flatter.");
        }
        String ownRows = scored.onHeldOut() ? "ON HELD-OUT ROWS" : "ON TRAINING ROWS";
        String units = headline.title().substring(brief(headline).length()).toUpperCase(Locale.ROOT);
        String heading = (scored.isForeign() ? "ON THIS TABLE’S ROWS" : ownRows) + units;
        return new HeadlineScores(
                heading,
                cards,
                targets,
                Standing.of(scored),
                notes.stream().filter(note -> !note.isEmpty()).collect(Collectors.joining(" ")));
    }

    private static String rmse(NumberScores scores, int target) {
        return scores.of(target).get(0).text();
    }

    private static HeadlineScores none(String why) {
        return new HeadlineScores("SCORES", List.of(), List.of(), new Standing(Standing.Outcome.LEVEL, ""), why);
    }

    private static Card card(Score score, String on) {
        return new Card(score.text(), brief(score), score.title() + on);
    }

    /** A card has no room for the units, which the heading gives. */
    private static String brief(Score score) {
        return score.title().replaceFirst("(, some)? in log units", "");
    }

    private static Score find(List<Score> scores, String key) {
        return scores.stream()
                .filter(score -> score.key().equals(key))
                .findFirst()
                .orElseThrow();
    }
}
