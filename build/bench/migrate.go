package main

func migrateDryRun(b *Bench) {
	migrate := func(hooks int) Command {
		p := b.EmptyProject()
		p.WriteJSON(".claude/settings.json", map[string]any{"hooks": p.Hooks(hooks, Claude)})
		return p.Hookctl("migrate", "--dry-run").Prints("exec")
	}
	small := migrate(40)
	b.CompareToFloor("`hookctl migrate --dry-run`, 40 hooks", small, NoGoal)
	b.Compare("`hookctl migrate --dry-run`, 400 hooks", migrate(400), "40 hooks", small, 11)
}
