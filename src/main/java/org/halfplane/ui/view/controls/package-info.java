/** Controls that several views share. */
@org.jspecify.annotations.NullMarked
package org.halfplane.ui.view.controls;
