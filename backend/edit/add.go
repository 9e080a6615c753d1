package edit

import (
	"hookbench/backend/hook"
	"hookbench/backend/jsonc"
	"hookbench/backend/source"
)

// Add appends a hook to its event, in a group of its own. It only inserts
// bytes, and creates a missing file in its right form.
func Add(file string, d Draft) Intent {
	return newIntent("Add a "+d.Event+" hook", func(p *planner) error {
		f, err := p.hookFile(file)
		if err != nil {
			return err
		}
		if err := d.Validate(f.source.Location, p.snapshot.Version, nil).orNil(); err != nil {
			return err
		}
		entry, err := f.entry(d.Event)
		if err != nil {
			return err
		}
		handler := jsonc.NewObject().Set(typeKey, jsonc.NewString(d.kind())).Set(d.kind(), jsonc.NewString(d.body()))
		setOptions(handler, Draft{}, d)
		group := jsonc.NewObject().Set(hooksKey, jsonc.NewArray(handler))
		setMatcher(group, d.Matcher)
		entry.Append(group)

		p.vouchFor(d, f.source)
		p.notice("%s is for %s, and is read by %s.", f.Name, audience(f.source.Scope), readers(f.source.Location))
		_, better := Adapt(d, f.source.Location)
		for _, change := range better {
			p.notice("In %s, %s would work better.", f.Name, change)
		}
		return nil
	})
}

// An ownCommand is one that the user typed, and the folder in which it runs.
type ownCommand struct{ root, text string }

// vouchFor notes the draft's command as the user's own, if the intent says so.
func (p *planner) vouchFor(d Draft, file *source.File) {
	if p.approving && d.kind() == hook.TypeCommand {
		p.own[ownCommand{file.Root, d.Command}] = true
	}
}

// Remove deletes a hook, and the group and event that it leaves empty.
// Every comment outside the hook's own braces stays.
func Remove(id string) Intent {
	return onHook("Remove a hook", id, func(p *planner, h editedHook) error {
		p.remove(h)
		return nil
	})
}

func (p *planner) remove(h editedHook) {
	p.vacated = append(p.vacated, vacancy{h.handler.Parent(), h.file})
	h.handler.Remove()
}
