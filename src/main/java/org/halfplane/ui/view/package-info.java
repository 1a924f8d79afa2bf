/** The window: its frame, toolbar and theme. */
@org.jspecify.annotations.NullMarked
package org.halfplane.ui.view;
