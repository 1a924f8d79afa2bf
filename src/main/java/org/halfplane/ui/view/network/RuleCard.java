package org.halfplane.ui.view.network;

import java.util.List;
import java.util.OptionalInt;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.Button;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.halfplane.data.Words;
import org.halfplane.geometry.Rule;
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
    private static final int ROWS = 5_000;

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
                        Workspace::model,
                        (now, progress) ->
                                Rule.of(now.model(), now.problem().encoded(), Sample.of(now.problem(), ROWS)),
                        new SimpleBooleanProperty(true))
                .subscribe(found -> {
                    List<Rule> all = found == null ? List.of() : found;
                    rules.getChildren().clear();
                    for (Rule rule : all.subList(0, Math.min(MOST_RULES, all.size()))) {
                        rules.getChildren()
                                .addAll(
                                        Parts.styled(
                                                Parts.wrapped(rule.headline()), all.size() == 1 ? "rule" : "strong"),
                                        Parts.note(rule.detail()));
                    }
                    if (all.size() > MOST_RULES) {
                        rules.getChildren()
                                .add(Parts.note("and " + Words.count(all.size() - MOST_RULES)
                                        + " more, which the report lists"));
                    }
                });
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
