flies(swan).
flies(eagle).
flies(crow).
flies(sparrow).
flies(bat).
