package org.halfplane.ui.state;

import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import org.halfplane.workflow.Workspace;

/**
 * What the user is pointing at, in every part of the window at once.
 *
 * @param selectedRow a row of the table, marked in the plots and in the Table tab
 * @param hoveredNode the hidden node under the pointer
 * @param nodeWithHandles the node whose line shows drag handles
 */
public record Selection(IntegerProperty selectedRow, IntegerProperty hoveredNode, IntegerProperty nodeWithHandles) {
    public static final int NONE = -1;

    /** Each goes back to {@link #NONE} when its row or node is gone. */
    Selection(WorkspaceEditor editor) {
        this(new SimpleIntegerProperty(NONE), node(editor), node(editor));
        editor.watch(Workspace::table, table -> selectedRow.set(NONE));
    }

    private static IntegerProperty node(WorkspaceEditor editor) {
        IntegerProperty node = new SimpleIntegerProperty(NONE);
        editor.watch(now -> now.model().network().hidden(), count -> node.set(node.get() < count ? node.get() : NONE));
        return node;
    }
}
