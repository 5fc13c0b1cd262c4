using UnityEngine;
using UnityEngine.SceneManagement;
using UnityEngine.UIElements;

public class TitleMenu : MonoBehaviour
{
    [SerializeField] UIDocument options;

    void Start()
    {
        var title = GetComponent<UIDocument>().rootVisualElement;
        var scrim = options.rootVisualElement.Q("Scrim");
        var open = title.Q<Button>("Options");
        var back = scrim.Q<Button>("Back");

        title.Q<Button>("Play").clicked += () => SceneManager.LoadScene("Coast");
        title.Q<Button>("Quit").clicked += () => Application.Quit();
        open.clicked += () =>
        {
            scrim.RemoveFromClassList("closed");
            title.SetEnabled(false);
            back.Focus();
        };
        back.clicked += () =>
        {
            scrim.AddToClassList("closed");
            title.SetEnabled(true);
            open.Focus();
        };
        title.Q<Button>("Play").Focus();
    }
}
