package org.halfplane.ui.view.network;

import java.util.List;
import java.util.OptionalInt;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.halfplane.data.Words;
import org.halfplane.geometry.Rule;
import org.halfplane.model.Target;
import org.halfplane.net.Network;
import org.halfplane.plot.region.Sample;
import org.halfplane.ui.state.Workbench;
import org.halfplane.ui.view.parts.Parts;
import org.halfplane.workflow.Gate;
import org.halfplane.workflow.Hand;
import org.halfplane.workflow.Workspace;

/** The output as logic, and the switches that make it so. */
final class RuleCard extends VBox {
    private static final int MOST_RULES = 4;

    /** More than a rule reads, so that it knows when to say that its rows are a sample. */
    private static final int ROWS = 6_000;

    RuleCard(Workbench bench) {
        getStyleClass().add("section");
        VBox rules = new VBox(2);
        rules.setId("rule");
        Button weights = Parts.link(
                "output-weights",
                "Weights",
                "Read or type the output's weights and threshold",
                () -> WeightEditor.open(bench, Workbench.NONE, this));
        getChildren()
                .addAll(
                        Parts.row(Parts.heading("The output behaves like"), Parts.spring(), weights),
                        rules,
                        gates(bench));
        bench.derive(
                        now -> List.of(now.problem(), now.model(), now.view().answer()),
                        (now, progress) -> rules(now),
                        new SimpleBooleanProperty(true))
                .subscribe(found -> {
                    List<Rule> all = found == null ? List.of() : found;
                    rules.getChildren().clear();
                    if (found != null && all.isEmpty()) {
                        rules.getChildren().add(Parts.note("A rule is read from rows, and there are none yet."));
                    } else if (all.size() == 1) {
                        rules.getChildren()
                                .addAll(
                                        Parts.styled(Parts.wrapped(all.get(0).headline()), "rule"),
                                        Parts.note(all.get(0).detail()));
                    } else {
                        all.stream()
                                .limit(MOST_RULES)
                                .forEach(rule -> rules.getChildren().add(brief(rule)));
                    }
                    if (all.size() > MOST_RULES) {
                        rules.getChildren()
                                .add(Parts.note("and " + Words.count(all.size() - MOST_RULES)
                                        + " more, which the report lists"));
                    }
                });
    }

    /** One for each class, or the one of the numeric target that is shown. */
    private static List<Rule> rules(Workspace now) {
        int[] rows = Sample.of(now.problem(), ROWS);
        List<Rule> all = rows.length == 0
                ? List.of()
                : Rule.of(now.model(), now.problem().encoded(), rows);
        return now.model().target() instanceof Target.Numbers && all.size() > 1
                ? List.of(all.get(now.view().answer()))
                : all;
    }

    private static HBox brief(Rule rule) {
        Label headline = Parts.styled(Parts.wrapped(rule.headline()), "strong");
        headline.setTooltip(new Tooltip(rule.detail()));
        Label agreement = Parts.note(rule.fits() ? "agrees " + Words.percent(rule.agreement()) : "");
        agreement.setMinWidth(USE_PREF_SIZE);
        return Parts.row(headline, Parts.spring(), agreement);
    }

    private static HBox gates(Workbench bench) {
        ToggleButton and = Parts.chip(
                "gate-and", "AND", "On only where every node is", on -> bench.edit("Set the output to AND", Hand::and));
        ToggleButton or =
                Parts.chip("gate-or", "OR", "On where any node is", on -> bench.edit("Set the output to OR", Hand::or));
        MenuButton some = Parts.styled(new MenuButton(), "chip");
        some.setId("gate-k");
        HBox row = Parts.row(Parts.note("Make it"), and, or, some);
        Runnable refresh = () -> {
            Network network = bench.workspace().model().network();
            Parts.show(row, Gate.suits(network));
            int live = Gate.live(network);
            OptionalInt gate = Gate.of(network);
            and.setSelected(gate.orElse(-1) == live);
            or.setSelected(gate.orElse(-1) == 1 && live > 1);
            some.setText(
                    gate.isPresent() && !and.isSelected() && !or.isSelected()
                            ? "at least " + gate.getAsInt()
                            : "at least…");
            some.setDisable(live < 3);
            if (!Integer.valueOf(live).equals(some.getUserData())) {
                some.setUserData(live);
                some.getItems().clear();
                for (int k = 2; k < live; k++) {
                    int least = k;
                    some.getItems()
                            .add(Parts.item(
                                    k + " of " + live,
                                    () -> bench.edit(
                                            "Set the output to at least " + least, now -> Hand.atLeast(now, least))));
                }
            }
        };
        and.setOnMouseClicked(event -> refresh.run());
        or.setOnMouseClicked(event -> refresh.run());
        bench.watch(now -> now.model().network(), network -> refresh.run());
        return row;
    }
}
