package org.halfplane.ui.view.network;

import java.util.List;
import java.util.function.Function;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.halfplane.geometry.rule.Rule;
import org.halfplane.model.Target;
import org.halfplane.problem.RowSample;
import org.halfplane.text.Formats;
import org.halfplane.ui.state.Selection;
import org.halfplane.ui.state.WorkspaceEditor;
import org.halfplane.ui.state.jobs.BackgroundTasks;
import org.halfplane.ui.state.jobs.DerivedValue;
import org.halfplane.ui.view.controls.Buttons;
import org.halfplane.ui.view.controls.Layouts;
import org.halfplane.workflow.Workspace;
import org.halfplane.workflow.edit.Painting;
import org.jspecify.annotations.Nullable;

/** The output described as a logical rule, above the switches that set it to AND or OR. */
public final class RuleCard extends VBox {
    private static final int MOST_RULES = 4;

    /** More rows than a rule uses, so that the rule can tell when its rows are only a sample. */
    private static final int ROWS = 6_000;

    private final WorkspaceEditor editor;
    private final VBox rules = Layouts.withId("rule", new VBox(2));

    public RuleCard(WorkspaceEditor editor, BackgroundTasks tasks) {
        this.editor = editor;
        getStyleClass().add("section");

        Runnable open = () -> WeightEditor.open(editor, Selection.NONE, this);
        var weights =
                Buttons.link("output-weights", "Weights", "Read or type the output's weights and threshold", open);
        var top = Layouts.row(Layouts.heading("The output behaves like"), Layouts.spacer(), weights);
        getChildren().addAll(top, rules, new GateSwitches(editor));
        Function<Workspace, ?> key =
                now -> List.of(now.problem(), now.model(), now.view().answer());
        DerivedValue.of(editor, tasks, visibleProperty(), key, (now, progress) -> rules(now))
                .subscribe(this::show);
    }

    private void show(@Nullable List<Rule> all) {
        var lines = rules.getChildren();
        lines.clear();
        if (all == null) {
            return;
        } else if (all.isEmpty() && Painting.lacksAClass(editor.workspace())) {
            lines.add(Layouts.note("There is a rule once two classes are painted."));
        } else if (all.isEmpty()) {
            lines.add(Layouts.note("A rule is read from rows, and there are none yet."));
        } else if (all.size() == 1) {
            lines.addAll(headline(all.get(0), "rule"), Layouts.note(all.get(0).detail()));
        } else {
            all.stream().limit(MOST_RULES).map(RuleCard::brief).forEach(lines::add);
        }
        if (all.size() > MOST_RULES) {
            lines.add(Layouts.note("and " + Formats.count(all.size() - MOST_RULES) + " more, which the report lists"));
        }
    }

    /** One rule for each class, or the rule of the numeric target that is shown. */
    private static List<Rule> rules(Workspace now) {
        int[] rows = RowSample.of(now.problem(), ROWS);
        if (rows.length == 0 || Painting.lacksAClass(now)) {
            return List.of();
        }
        List<Rule> all = Rule.of(now.model(), now.problem().encoded(), rows);
        boolean severalTargets = now.model().target() instanceof Target.Numbers && all.size() > 1;
        return severalTargets ? List.of(all.get(now.view().answer())) : all;
    }

    private static HBox brief(Rule rule) {
        Label headline = headline(rule, "strong");
        Buttons.hint(headline, rule.detail());
        var agreement = Layouts.note(rule.fits() ? "agrees " + Formats.percent(rule.agreement()) : "");

        return Layouts.row(headline, Layouts.spacer(), Layouts.unshrinkable(agreement));
    }

    /** Uses spaces a third of an em wide, because kerning hides a plain space between "1" and "A". */
    private static Label headline(Rule rule, String style) {
        return Layouts.styled(Layouts.wrapped(rule.headline().replace(' ', '\u2004')), style);
    }
}
