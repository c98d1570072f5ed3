"""The screens of the optional service. A site that was built without one never loads them."""
