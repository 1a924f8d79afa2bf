package org.halfplane.ui.state.pointer;

import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import org.halfplane.geometry.Slice;
import org.halfplane.plot.Axes;
import org.halfplane.plot.region.NodeSegment;
import org.halfplane.plot.region.RegionLayout;
import org.halfplane.ui.state.WorkspaceEditor;
import org.halfplane.workflow.Workspace;
import org.halfplane.workflow.edit.DrawnLine;
import org.halfplane.workflow.edit.HandEdits;

/** The place in the plot where the mouse button was pressed, and the edits that dragging from there can make. */
record PointerPress(WorkspaceEditor editor, RegionLayout layout, double x, double y) {
    interface Drag {
        void to(double x, double y);
    }

    /** Whether the picture still shows the nodes and inputs that an edit would act on. */
    boolean isCurrent() {
        int drawnNodes = layout.scene().model().network().hidden();
        return hasSameInputs() && drawnNodes == editor.network().hidden();
    }

    private boolean hasSameInputs() {
        Workspace now = editor.workspace();
        var drawn = layout.scene();
        var features = drawn.model().encoding().featureNames();
        return features.equals(now.model().encoding().featureNames())
                && drawn.view().x().equals(now.view().x())
                && drawn.view().y().equals(now.view().y());
    }

    /** Dragging handle 0 or 1 turns the line about the other handle. With -1 the whole line slides. */
    Drag moving(NodeSegment segment, int handle) {
        return (toX, toY) -> {
            double[] ends = {segment.handleX(0), segment.handleY(0), segment.handleX(1), segment.handleY(1)};
            for (int end = 0; end < 2; end++) {
                ends[2 * end] += handle < 0 || handle == end ? toX - x : 0;
                ends[2 * end + 1] += handle < 0 || handle == end ? toY - y : 0;
            }
            String name = handle < 0 ? "Move a line" : "Turn a line";
            editor.drag(name, now -> isCurrent() ? HandEdits.move(now, segment.node(), line(ends)) : now);
        };
    }

    /** Each move replaces the line drawn by the last one. It stops if another change, such as undo, intervenes. */
    Drag drawing() {

        Workspace before = editor.workspace();
        Workspace[] last = {before};
        return (toX, toY) -> {
            DrawnLine line = layout.slice().y() == Slice.NO_INPUT ? line(toX, 0, toX, 1) : line(x, y, toX, toY);
            if (editor.workspace() == last[0]) {
                editor.drag("Draw a line", now -> HandEdits.add(before, line.facingSignal(before)));
                last[0] = editor.workspace();
            }
        };
    }

    Drag painting(Brush brush, PlotPointer.Tool tool) {
        Point2D last = new Point2D.Double(x, y);
        brush.dab(tool, layout, new Line2D.Double(last, last));
        return (toX, toY) -> {
            if (last.distance(toX, toY) > Brush.SPACING && hasSameInputs()) {
                brush.dab(tool, layout, new Line2D.Double(last.getX(), last.getY(), toX, toY));
                last.setLocation(toX, toY);
            }
        };
    }

    private DrawnLine line(double... ends) {
        Axes axes = layout.axes();
        return new DrawnLine(axes.u(ends[0]), axes.v(ends[1]), axes.u(ends[2]), axes.v(ends[3]));
    }
}
